import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { faultsIn, forEach, read, resultsIn } from './testing.ts'

const SHEET = 'Match,Team,Placement,Kills\n1,Café,1,7\n1,Vipers,2,0\n2,Vipers,1,3\n2,Café,2,12\n'
const EXPECTED = [
  ['cafe 1 7', 'vipers 2 0'],
  ['vipers 1 3', 'cafe 2 12'],
]

describe('the same results are read from a sheet', () => {
  test.each([
    ['as it is', SHEET],
    ['with a byte order mark and CRLF', `\ufeff${SHEET.replaceAll('\n', '\r\n')}`],
    ['in UTF-16 with tabs', Buffer.from(`\ufeff${SHEET.replaceAll(',', '\t')}`, 'utf16le')],
    ['in the Windows code page', Buffer.from(SHEET, 'latin1')],
    ['with semicolons and a separator hint', `sep=;\n${SHEET.replaceAll(',', ';')}`],
    ['under a title, with empty rows', `Day 1, evening\n\n${SHEET.replace('2,Vipers', ',,,\n2,Vipers')}`],
    ['with other headings', SHEET.replace('Match,Team,Placement,Kills', 'MATCH NO., Team Name ,Pos,Finishes')],
    [
      'with places and counts as people write them',
      SHEET.replace('é,1,7', 'é,1st,7.0').replace('s,2,0', 's,#2,0 kills'),
    ],
    ['with merged match cells', SHEET.replace('1,Vipers', ',Vipers').replace('2,Café', ',Café')],
    ['with a match and a team spelled two ways', SHEET.replace('2,Café', 'Match 02,CAFE ')],
    [
      'with the headings repeated and a total',
      `${SHEET.replace('2,Vipers', 'Match,Team,Placement,Kills\n2,Vipers')}Total,,,22\n`,
    ],
  ])('%s', async (_, content) => {
    expect(await resultsIn(content)).toEqual(EXPECTED)
  })
})

test('matches are put in order by day and number, wherever their rows are', async () => {
  const { matches } = await read('Day,Match,Team,Placement,Kills\n2,1,A,1,3\n1,10,A,1,2\n1,9,A,1,1\n')
  expect(matches.map(({ label }) => label)).toEqual(['Day 1, Match 9', 'Day 1, Match 10', 'Day 2, Match 1'])
})

describe('a sheet is refused', () => {
  test('with every fault, each by the row that a spreadsheet shows', async () => {
    expect(
      await faultsIn(
        'Results\n\nMatch,Team,Placement,Kills\n1,"Two\nlines",1,four\n\n1,B,1,-2\n1,b,0,\n1,,4,1\n1,C,5,1.5\n',
      ),
    ).toEqual([
      'Row 4: Kills must be a count from 0 to 999, not "four"',
      'Row 6: Place 1 is given twice (also Two lines, row 4)',
      'Row 6: Kills must be a count from 0 to 999, not -2',
      'Row 7: b is listed twice in this match (also row 6)',
      'Row 7: The place must be a whole number from 1 to 100, not 0',
      'Row 7: Kills must be a count from 0 to 999, but it is empty',
      'Row 8: The team has no name',
      'Row 9: Kills must be a count from 0 to 999, not "1.5"',
    ])
  })

  test.each([
    ['', 'The file is empty'],
    ['Match,Team,Kills\n1,A,2\n', 'Row 1: There is no Placement column'],
    ['1,A,1,2\n', 'Row 1: No headings found'],
    ['Team,Placement,Kills\n', 'Row 1: There are headings, but no results'],
    ['Team,Pos,Kills,Pos,Kills\nA,1,2,3,4\n', 'Row 1: Two columns are headed "Pos"'],
    ['Team,Placement,Kills\nA,1,2,3\n', 'Row 2: There are more cells than headings'],
    ['Team,Placement,Kills\nA,1,2\n"B,2,3\n', 'Row 3: A quotation mark'],
    ['Team,Placement,Kills\nA,1,1 2\n', 'Row 2: Kills must be a count'],
    ['Match,Team,Placement,Kills\n#REF!,A,1,2\n1,B,2,2\n1,C,3,2\n', 'Row 2: No other row is in match "#REF!"'],
    ['Match,Team,Placement,Kills\n,A,1,2\n1,B,2,2\n1,C,3,2\n', 'Row 2: The Match cell is empty'],
    ['PK\x03\x04', 'The workbook is damaged'],
  ])('%j: %s', async (content, fault) => {
    expect((await faultsIn(content))[0]).toContain(fault)
  })

  test('past its limits of size and rows', async () => {
    expect(await faultsIn('x'.repeat(5 * 1024 * 1024 + 1))).toEqual(['The file is larger than 5 MB'])
    expect(await faultsIn(`Team,Placement,Kills\n${',,\n'.repeat(100_000)}`)).toEqual([
      'The sheet has more than 100,000 rows',
    ])
  })

  test('when it is nearly all headings', async () => {
    expect(await faultsIn('Team,Pos,Kills\n'.repeat(50_000))).toEqual([expect.stringContaining('too much text')])
  })

  test('for any bytes that are not a sheet, and never with a crash', async () => {
    await forEach(
      fc.tuple(fc.uint8Array(), fc.constantFrom('', 'Team,Placement,Kills\n', 'PK\x03\x04')),
      async ([bytes, start]) => {
        expect(await faultsIn(Buffer.concat([Buffer.from(start), bytes]))).not.toEqual([])
      },
    )
  })
})
