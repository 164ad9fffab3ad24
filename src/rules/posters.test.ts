import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { fitLines } from './poster-words.ts'
import { frameOf, POSTER_SIZES, pageCount, posterPage } from './posters.ts'
import { inEnglish } from './reader.ts'

test('the pages of a poster hold each row once and in order, fit their frame, and differ by at most one', () => {
  forAll(
    fc.nat(300),
    fc.constantFrom(...POSTER_SIZES),
    fc.constantFrom(['Team'], ['Team', 'Total']),
    (count, size, labels) => {
      const poster = { labels, rows: [...Array(count).keys()] }
      const pages = Array.from(
        { length: pageCount(poster, size) },
        (_, index) => posterPage(poster, size, index + 1).rows,
      )
      const lengths = pages.map(({ length }) => length)
      const { columns, rows } = frameOf(poster, size)
      expect(pages.flat()).toEqual(poster.rows)
      expect(Math.max(...lengths)).toBeLessThanOrEqual(Math.min(columns * rows, Math.min(...lengths) + 1))
    },
  )
})

test('fitted lines stay within their limit, and account for every line', () => {
  forAll(
    fc.array(fc.stringMatching(/^[a-z]{1,60}$/), { minLength: 1, maxLength: 120, size: 'max' }),
    fc.integer({ min: 20, max: 2000 }),
    (lines, most) => {
      const text = fitLines(lines, most, inEnglish)
      const kept = text.split('\n').filter((line) => !line.startsWith('…'))
      const left = Number(/… and (\d+)/.exec(text)?.[1] ?? 0)
      expect(text.length).toBeLessThanOrEqual(most)
      expect(kept).toEqual(lines.slice(0, lines.length - left))
    },
  )
})
