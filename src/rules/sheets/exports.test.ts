import { describe, expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { PRESETS } from '../scoring.ts'
import { titleOf } from './match-title.ts'
import { scoreSheet, warningsOf } from './score-sheet.ts'
import { faultsIn, observerLog, read, readFiles, resultsIn, workbook } from './testing.ts'

const RESULT = [['a 1 7', 'b 2 0']]
const warningsIn = (sheet) => worded(warningsOf(sheet, scoreSheet(sheet, PRESETS.freefire), 'freefire'))

test.each([
  ['Hindi headings and digits', 'मैच,टीम का नाम,स्थान,किल\n१,A,१,७\n१,B,२,०'],
  ['Bengali and Tamil digits', 'Team,Place,Kills\nA,১,৭\nB,௨,௦'],
  ['a chat in Hindi', 'मैच १\n१. A - ७ किल\n२. B - ० किल्स'],
  ['Markdown', '## Match 1\n\n| # | **Team** | Kills |\n|:-|-|--:|\n| **1** | **A** | `7` |\n| 2 | B | 0 |\n\nGG'],
  ['padded Markdown', '|  Team  | # | Kills |\n|  :-:   | - |   --: |\n| **A** | 1 | **7** |\n| B | 2 | 0 |'],
  ['Markdown without edges', 'Team | Place | Kills\n--- | --- | ---\nA | 1 | 7\nB | 2 | 0\nWell played'],
  [
    'a stats export',
    'Name,Kill Place,Win Place,Team Kills,Kills,Bot Kills,Team Name\nAsha,1,1,0,4,1,A\nDev,3,2,1,0,0,B\nRavi,2,1,0,3,0,A',
  ],
])('results are read from %s', async (_, content) => {
  expect(await resultsIn(content)).toEqual(RESULT)
})

test('a name keeps its own digits, bars and stars', async () => {
  const names = async (content) => (await read(content)).teams.map(({ name }) => name)
  expect(await names('१. टीम ११ - ७ किल')).toEqual(['टीम ११'])
  expect(await names('|Team|Pos|Kills|\n|-|-|-|\n|A\\|B|1|2|\n|"C*|2|0|')).toEqual(['A|B', '"C*'])
})

describe("an observer's log", () => {
  const VIPERS = ['Vipers', ['Asha', 101, 4], ['Ravi Rank: 1', 102, 3]]
  const KINGS = ['Kings', ['Dev', 201, 1], ['Dev', 202, 0]]

  test('gives places, and kills by player', async () => {
    const sheet = await read(observerLog(VIPERS, KINGS))
    expect(sheet.matches[0].finishes).toMatchObject([
      { team: 'vipers', placement: 1, kills: 7, players: [{ uid: '101', kills: 4 }, { name: 'Ravi Rank: 1' }] },
      { team: 'kings', placement: 2, kills: 1, players: [{ uid: '201' }, { uid: '202' }] },
    ])
    expect(warningsIn(sheet)).toEqual([])
  })

  test('knows a squad by its UIDs, whatever each room called it', async () => {
    const renamed = (name, [, ...players]) => [name, ...players]
    const sheet = await readFiles({
      one: observerLog(VIPERS, renamed('', KINGS)),
      two: observerLog(renamed('Vipers', KINGS), renamed('', VIPERS), ['Vipers', ['Mira', 301, 0]]),
    })
    expect(scoreSheet(sheet, PRESETS.freefire).rows.map(({ name, total }) => `${name} ${total}`)).toEqual([
      'Vipers 35',
      'Team of Dev 23',
      'Vipers (Mira) 8',
    ])
  })

  test('names a squad by a later room, where the first did not', async () => {
    const [, ...kings] = KINGS
    const sheet = await readFiles({ one: observerLog(VIPERS, ['', ...kings]), two: observerLog(KINGS, VIPERS) })
    expect(sheet.teams.map(({ name }) => name)).toEqual(['Vipers', 'Kings'])
  })

  test('can be pasted after another', async () => {
    expect(await resultsIn(observerLog(VIPERS, KINGS) + observerLog(KINGS, VIPERS))).toEqual([
      ['vipers 1 7', 'kings 2 1'],
      ['kings 1 1', 'vipers 2 7'],
    ])
  })

  test('that is cut short or spoilt says so', async () => {
    const log = observerLog(VIPERS, KINGS)
    expect(await faultsIn(log.slice(0, log.lastIndexOf('KILL')))).toEqual([
      expect.stringMatching(/^Row 6: .*whole line/),
    ])
    expect(await faultsIn(log.replace('Rank: 2', 'Rank: 1'))).toEqual([expect.stringContaining('given twice')])
    const lacking = await read(log.replace(/NAME: Ravi.*\r\n/, ''))
    expect(lacking.matches[0].doubts).toEqual([
      expect.stringContaining("kill score is 7, but its players' kills add up to 4"),
    ])
  })
})

describe('several files', () => {
  test('are one event in the order given, whatever their kinds', async () => {
    const sheet = await readFiles({
      'z.txt': '1. A - 2\n2. B - 1',
      'a.xlsx': await workbook({
        Sheet1: [
          ['Team', 'Pos', 'Kills'],
          ['b', 1, 5],
          ['a', 2, 0],
        ],
      }),
    })
    expect([sheet.teams.map(({ name }) => name), worded(sheet.matches.map(titleOf))]).toEqual([
      ['A', 'B'],
      ['Match 1, z.txt', 'Match 2, a.xlsx'],
    ])
  })

  test('each name their faults', async () => {
    await expect(readFiles({ one: '', two: '1. A - 2', three: '1. A - 2\n1. B - 3' })).rejects.toThrow(
      /empty \(file "one"\)\n.*given twice.*\(file "three"\)$/,
    )
  })

  test('are doubted match by match', async () => {
    const whole = '1. A - 2\n2. B - 1\n3. C - 0'
    expect(warningsIn(await readFiles({ one: whole, two: '2. B - 110\n4. C - 1', copy: whole }))).toEqual([
      'Match 2, two. No team has place 1, so the match has no winner.',
      'Match 2, two. No team has place 3.',
      'Match 2, two. B has 110 kills, which is unlikely in one match.',
      'Match 2, two. It has 2 teams, where the usual number is 3.',
      'Match 3, copy. This is the same result as Match 1, one, and counts again.',
    ])
  })
})

describe('a match that would count twice', () => {
  const lobby = (names, kills = 3) => [...names].map((name, at) => `${at + 1}. ${name} - ${at ? 1 : kills}`).join('\n')

  test('is doubted within one file', async () => {
    expect(warningsIn(await read(`Match 1\n${lobby('ABCDEFGH')}\nMatch 2\n${lobby('ABCDEFGH')}`))).toEqual([
      'Match 2. This is the same result as Match 1, and counts again.',
    ])
  })

  test('is doubted beside its corrected copy, and the next match is not', async () => {
    const sheet = await readFiles({ old: lobby('ABCDEFGH'), next: lobby('ABCDHGFE', 5), mended: lobby('ABCDEFGH', 4) })
    expect(warningsIn(sheet)).toEqual([
      'Match 3, mended. This is mostly the same result as Match 1, old, and both count.',
    ])
  })
})

describe('columns that a person names', () => {
  const columns = { team: 'equipo', placement: 'Puesto', kills: 'Bajas' }
  const HEADINGS = ['Bajas', 'Equipo', 'Puesto']
  const ROWS = [
    ['7', 'A', '1'],
    ['0', 'B', '2'],
  ]
  const text = (separator) => [['Copa'], HEADINGS, ...ROWS].map((cells) => cells.join(separator)).join('\n')
  const finishesIn = async (content, choices) =>
    (await read(content, choices)).matches.map(({ finishes }) =>
      finishes.map((f) => `${f.team} ${f.placement} ${f.kills}`),
    )

  test.each([
    ['commas', text(',')],
    ['semicolons', text(';')],
    ['tabs', text('\t')],
    ['a workbook', workbook({ Notas: [['Hola']], Hoja: [HEADINGS, ...ROWS] })],
  ])('are asked for with the first rows, and then used, with %s', async (_, content) => {
    await expect(read(await content)).rejects.toMatchObject({
      table: { headings: HEADINGS, rows: ROWS, isKnown: false },
    })
    expect(await finishesIn(await content, { columns })).toEqual(RESULT)
  })

  test('are offered, with a doubt, where a pasted table reads as a list', async () => {
    const { matches, table } = await read('Nº\tEquipo\tPuntos\n1\tA\t7\n2\tB\t0')
    expect([matches[0].doubts, table.headings[2]]).toEqual([[expect.stringContaining('not known')], 'Puntos'])
  })

  test('overrule a known heading, and add to the others', async () => {
    expect(await finishesIn('#,Team,Puesto,Kills\n2,A,1,7\n1,B,2,0', { columns: { placement: 'Puesto' } })).toEqual(
      RESULT,
    )
    const byRound = 'Round,Team,Pos,Kills\n5,A,1,7\n6,B,2,0'
    expect(await finishesIn(byRound, { columns: { team: 'Team', match: '' } })).toEqual(RESULT)
  })

  test('go by number where there are no headings, and the rows keep their numbers', async () => {
    const numbered = { team: 'Column 1', placement: 'Column 2', kills: 'Column 3' }
    const { matches } = await read('A,1,7\nB,2,0', { columns: numbered })
    expect(matches[0].finishes).toMatchObject([{ row: 1, kills: 7 }, { row: 2 }])
  })

  test('are told of where the sheet has no such heading', async () => {
    await expect(read(text(','), { columns: { ...columns, kills: 'Muertes' } })).rejects.toThrow('"Muertes"')
    const { passedOver } = await read('1. A - 2', { columns })
    expect(passedOver).toEqual([expect.stringContaining('No table is headed')])
  })

  test('are recalled for a like sheet, but do not spoil one that is known', async () => {
    const remembered = [
      { headings: HEADINGS, columns },
      { headings: ['Team', 'Rank', 'Kills', 'Notes'], columns: { team: 'Team', placement: 'Rank', kills: 'Kills' } },
    ]
    expect(await finishesIn('Equipo,Mapa,Puesto,Bajas\nA,x,1,7\nB,x,2,0', { remembered })).toEqual(RESULT)
    expect(await finishesIn('Rank,Team,Placement,Kills\n2,A,1,7\n1,B,2,0', { remembered })).toEqual(RESULT)
  })
})
