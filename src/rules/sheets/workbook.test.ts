import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { faultsIn, read, workbook } from './testing.ts'

const HEADINGS = ['Rank', 'Team', 'Kills']
const MATCH = [HEADINGS, [1, 'A', 7], [2, 'B', 0]]

async function edited(change) {
  const parts = unzipSync(await workbook({ Results: MATCH }))
  const tab = 'xl/worksheets/sheet1.xml'
  return zipSync({ ...parts, [tab]: strToU8(change(strFromU8(parts[tab]))) })
}
const withRow = (row) => edited((xml) => xml.replace('</sheetData>', `${row}</sheetData>`))

test('tabs without results are passed over, and an overall tab gives totals', async () => {
  const { teams, matches } = await read(
    await workbook({
      Notes: [['Be on time']],
      Teams: [
        ['Slot', 'Team'],
        [3, 'A'],
      ],
      'Points table': [
        [...HEADINGS, 'Total'],
        [1, 'A', 14, 34],
        [2, 'B', 0, 12],
      ],
      MVP: [
        ['Rank', 'Player', 'Team', 'Kills'],
        [1, 'Asha', 'A', 9],
      ],
      'Match 2': MATCH,
      'Match 1': [['Cup standings'], ...MATCH],
      'Match 3': [HEADINGS, [1], [2]],
    }),
  )
  expect(matches.map(({ label }) => label)).toEqual(['Match 1', 'Match 2'])
  expect(teams.map(({ statedTotal }) => statedTotal)).toEqual([34, 12])
})

test('tabs that number their matches afresh stay apart and in order', async () => {
  const rows = [
    ['Match', ...HEADINGS],
    [1, 1, 'A', 7],
    [2, 1, 'A', 7],
  ]
  const labels = async (tabs) => (await read(await workbook(tabs))).matches.map(({ label }) => label)
  expect(await labels({ Semi: rows, Final: rows })).toEqual([
    'Semi, Match 1',
    'Semi, Match 2',
    'Final, Match 1',
    'Final, Match 2',
  ])
  expect(await labels({ Miramar: MATCH, Erangel: MATCH })).toEqual(['Miramar', 'Erangel'])
  expect(await labels({ Standings: MATCH })).toEqual(['Match 1'])
})

test('a fault names its tab', async () => {
  const tabs = {
    'Match 1': [...MATCH, [], [2, 'C', 1]],
    'Match 2': [
      ['Rank', 'Team'],
      [1, 'A'],
    ],
    'Match 3': [
      [1, 'A', 2],
      [2, 'B', 1],
    ],
  }
  expect(await faultsIn(await workbook(tabs))).toEqual([
    'Row 5: Place 2 is given twice (also B, row 3) (tab "Match 1")',
    'Row 1: There is no Kills column (tab "Match 2")',
    expect.stringMatching(/^Row 1: No headings found.*"Match 3"/),
  ])
})

test('formatting far from the results does no harm', async () => {
  expect(await faultsIn(await withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))).toEqual([])
})

test.each([
  ['a far row', () => withRow('<row r="999999999"><c r="A999999999"><v>1</v></c></row>'), 'more than 100,000 rows'],
  ['a far corner', () => withRow('<row r="9000"><c r="XFD9000"><v>1</v></c></row>'), '5 million cells'],
  ['an odd reference', () => withRow('<row r="9e9"><c r="A9e9"><v>1</v></c></row>'), 'damaged'],
  [
    'a formula error',
    () => withRow('<row r="4"><c r="A4" t="e"><v>#REF!</v></c><c r="B4"><v>1</v></c></row>'),
    '#REF!',
  ],
  ['a cut file', async () => (await workbook({ Results: MATCH })).subarray(0, 900), 'damaged'],
  ['.ods', () => zipSync({ 'content.xml': strToU8('<a/>') }), 'OpenDocument file. Save it as .xlsx'],
  ['.xls', () => Buffer.from('d0cf11e0', 'hex'), 'old .xls workbook. Save it as .xlsx'],
  [
    'a password',
    () => Buffer.concat([Buffer.from('d0cf11e0', 'hex'), Buffer.from('EncryptedPackage', 'utf16le')]),
    'password',
  ],
])('%s is refused', async (_, make, fault) => {
  expect((await faultsIn(await make()))[0]).toContain(fault)
})

test('the unpacked size is measured, whatever the zip declares', async () => {
  const zip = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(51 * 1024 * 1024) }, { level: 1 }))
  zip.writeUInt32LE(100, 22)
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24)
  expect(await faultsIn(zip)).toEqual(['The workbook is larger than 50 MB unpacked'])
}, 30_000)
