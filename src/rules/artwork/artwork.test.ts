import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { ARTWORK_KINDS, drawArtwork } from './index.ts'

const RUNS = { seed: 2024, numRuns: 500 }
const anyName = fc.string({ unit: 'binary' })
const SHAPES_ONLY = /^<svg [^<>]+>(<(path|circle) [^<>]+\/>|<g [^<>]+>|<\/g>)+<\/svg>$/

describe.each(ARTWORK_KINDS)('%s', (kind) => {
  it('is the same every time for a name', () => {
    fc.assert(
      fc.property(anyName, (name) => {
        const first = drawArtwork(kind, name)
        drawArtwork(kind, `${name} rival`)
        expect(drawArtwork(kind, name)).toBe(first)
      }),
      RUNS,
    )
  })

  it('is a small document of plain shapes for any name', () => {
    fc.assert(
      fc.property(anyName, (name) => {
        const image = drawArtwork(kind, name)
        expect(image).toMatch(SHAPES_ONLY)
        expect(image).not.toMatch(/NaN|undefined|Infinity|--|=""/)
        expect(image.length).toBeLessThan(3000)
      }),
      RUNS,
    )
  })

  it.each(['<script>alert(1)</script>', '" onload="alert(1)', ']]>&amp;', '꧁Ƭ҉σxιc亗꧂', 'टीम शक्ति', 'W'.repeat(40)])(
    'keeps %s out of the markup',
    (name) => {
      const image = drawArtwork(kind, name)
      expect(image).not.toContain(name)
      expect(image).toMatch(SHAPES_ONLY)
    },
  )

  it('tells 200 similar names apart', () => {
    const images = Array.from({ length: 200 }, (_, index) => drawArtwork(kind, `Team ${index}`))
    const backgrounds = images.map((image) => image.match(/fill="(#\w+)"/)?.[1])
    expect(new Set(images).size).toBeGreaterThanOrEqual(195)
    expect(new Set(backgrounds).size).toBeGreaterThanOrEqual(18)
  })
})
