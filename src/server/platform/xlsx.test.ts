import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { writeXlsx } from './xlsx.ts'

test('a workbook reads back as it was written, past column Z and over several pieces', async () => {
  const rows = Array.from({ length: 150 }, (_, row) =>
    Array.from({ length: 55 }, (_, column) => (column % 2 ? row - column / 2 : `टीम 🏆 ${row % 70} ${column}`)),
  )
  expect(await readSheet(writeXlsx(rows))).toEqual(rows)
})

test('markup and spaces stay text, and what XML cannot hold is left out', async () => {
  const book = writeXlsx([['<b>&amp;</b>]]>', ' two\nlines ', null, '', 'a\u0000\u001b\uffff\ud800b']])
  expect(await readSheet(book, { trim: false })).toEqual([['<b>&amp;</b>]]>', ' two\nlines ', null, null, 'ab']])
})

test('text that looks like the code of a character stays as typed, and a cell is cut to what Excel opens', async () => {
  const names = ['Pro_x0041_Gamer', '_x005F_x000d_', '=1+1']
  expect(await readSheet(writeXlsx([[...names, 'a'.repeat(40_000)]]))).toEqual([[...names, 'a'.repeat(32_767)]])
})
