import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { sheetPoster } from '../posters.ts'
import { PRESETS } from '../scoring.ts'
import { scoreSheet, warningsOf } from './score-sheet.ts'
import { faultsIn, read, readFiles, workbook } from './testing.ts'

const TEAMS = [
  { rank: 1, name: 'A', played: 3, wins: 2, place: 20, kills: 30, total: 50 },
  { rank: 2, name: 'B', played: 3, wins: 1, place: 24, kills: 9, total: 33 },
  { rank: 3, name: 'C', played: 3, wins: 0, place: 8, kills: 20, total: 28 },
  { rank: 4, name: 'D', played: 3, wins: 0, place: 15, kills: 5, total: 20 },
  { rank: 5, name: 'E', played: 2, wins: 0, place: 4, kills: 3, total: 7 },
]
const table = (headings, parts, teams = TEAMS) =>
  [headings, ...teams.map((team) => parts.split(' ').map((part) => team[part]))].join('\n')
const list = (title, line) => [title, ...TEAMS.map(line)].join('\n')

test.each([
  table('#,Team,Matches,Booyah,Placement,Kills,Total', 'rank name played wins place kills total'),
  table('Rank,Team,Total WWCD,Kills,Total', 'rank name wins kills total'),
  table('Rank,Team,Place Pts,Finishes,Total Pts', 'rank name place kills total'),
  table('Rank,Team,Place Pts,Kill Pts,Total', 'rank name place kills total'),
  table('Team,Placement,Kills,Total', 'name place kills total', TEAMS.toReversed()),
  table('Rank,Team,Kills,Total', 'rank name kills total'),
  table('Rank,Team,Points', 'rank name total'),
  table('Team,Total', 'name total'),
  table('Rank,Team,Match,WWCD,Kills,Total', 'rank name played wins kills total'),
  table('रैंक,टीम,मैच,किल,कुल अंक', 'rank name played kills total'),
  table('Sr,Team,Kills,Total', 'rank name kills total'),
  table('Rank,Team,Bajas,Total', 'rank name kills total'),
  `Overall after match 3\n${table('Pos,Team,Kills,Total', 'rank name wins total')}`,
  list('Overall standings', ({ rank, name, total }) => `${rank}. ${name} - ${total}`),
  list('POINTS TABLE', ({ rank, name, total }) => `${rank}. ${name} - ${total}`),
  list('*Total points*', ({ rank, name, total }) => `${rank}. ${name} - ${total}`),
  list('Overall', ({ rank, name, wins, total }) => `${rank}. ${name} - ${wins} WWCD - ${total} pts`),
  list('Overall', ({ rank, name, wins, kills, total }) => `${rank}. ${name} | ${wins} | ${kills} | ${total} pts`),
  list('Overall', ({ rank, name, place, kills, total }) => `${rank}. ${name} ${place} ${kills} ${total}`),
  list('Day 1 points:', ({ rank, name, total }) => `${rank}. ${name} - ${total}`),
  list('', ({ rank, name, total }) => `${rank}. ${name} - ${total} pts`),
  list('', ({ rank, name, kills, total }) => `${rank}. ${name} - ${kills} kills - ${total} pts`),
])('%j keeps its own totals, under any scoring', async (content) => {
  const sheet = await read(content)
  const score = scoreSheet(sheet, PRESETS.codm)
  expect(score.rows).toMatchObject(TEAMS.map(({ rank, name, total }) => ({ rank, name, total })))
  expect([sheet.matches, worded(warningsOf(sheet, score, 'codm'))]).toEqual([
    [],
    [expect.stringContaining('overall table')],
  ])
})

test('only the figures that it has are given', async () => {
  const whole = await read(table('#,Team,MP,Wins,Placement,Kills,Total', 'rank name played wins place kills total'))
  expect(whole.overall.rows[0]).toMatchObject({ matches: 3, wins: 2, placementPoints: 20, kills: 30, killPoints: 30 })
  const bare = await read(
    await workbook({
      Overall: [
        ['Team', 'Kills', 'Total'],
        ['A', 3, 9],
      ],
    }),
  )
  expect([whole.overall.figures.length, bare.overall.figures]).toEqual([4, ['kills']])
})

test.each([
  'Rank,Team,WWCD,Place Pts,Kills,Total\n1,A,1,10,2,12\n2,B,0,6,9,15\n3,C,0,5,0,5',
  '#,Team,Placement,Kills,Total\n1,B,2,9,15\n2,A,1,2,12\n3,C,3,0,5',
  'Match 1 summary\nRank,Team,Kills,Total\n1,A,2,12\n2,B,1,7',
  'Points table\nRank,Team,Kills,Total\n1,A,9,28\n2,B,1,8\n3,C,1,7',
  'Rank,Team,WWCD,Kills,Total\n1,A,10,2,12\n2,B,0,9,15',
  'Rank,Team,Booyah,Kills\n1,A,12,2\n2,B,0,9',
  'Match,Rank,Team,WWCD,Kills,Total\n3,1,A,1,9,19\n3,2,B,0,4,10\n3,3,C,0,0,5',
  'Match 1\nRank,Team,Kills,Penalty,Total\n1,A,10,0,20\n2,B,8,3,11\n3,C,2,0,7\n4,D,3,2,5\n5,E,0,0,3',
  'Points table\n1. A - 2\n2. B - 9\n3. C - 0\n4. D - 0\n5. E - 1',
])('%j is one match', async (content) => {
  expect((await read(content)).matches).toMatchObject([{ doubts: [] }])
})

test.each(['Overall\nRank,Team,Kills\n1,A,20\n2,B,9', 'Overall\n1. A - 20 kills\n2. B - 9 kills'])(
  '%j has no totals to give, and is doubted',
  async (content) => {
    expect((await read(content)).matches[0].doubts).toEqual([expect.stringContaining('titled as overall')])
  },
)

test.each([
  ['Rank,Team,Matches,Kills\n1,A,3,20\n2,B,3,9', 'no Total column'],
  ['Team,Total\nA,9\nB,4.5', 'Row 3: A figure of an overall table must be a whole number'],
  ['Team,Total\nA,9\na,4', 'Row 3: a is listed twice'],
  ['Group A\nRank,Team,Total\n1,A,9\n\nGroup B\nRank,Team,Total\n1,B,4', 'Row 7: A second overall table'],
  ['Group,Rank,Team,Total\nA,1,A,9\nA,2,B,5\nB,1,C,4\nB,2,D,3', 'Row 4: A second overall table'],
])('%j is refused: %s', async (content, fault) => {
  expect(await faultsIn(content)).toEqual([expect.stringContaining(fault)])
})

test('its image has only its own columns, and marks the leader', async () => {
  const sheet = await read('Team,Kills,Total\nA,3,9')
  const { rows } = scoreSheet(sheet, PRESETS.bgmi)
  expect(worded(sheetPoster({ colour: '#FFC53D', matches: 0, figures: sheet.overall.figures, rows }))).toMatchObject({
    subtitle: 'Overall',
    labels: ['Team', 'Kill', 'Total'],
    rows: [{ figures: [3, 9], mark: 'first' }],
  })
})

test('beside the files of the matches, it only states the totals', async () => {
  const sheet = await readFiles({ one: '1. A - 2\n2. B - 1', all: 'Team,Total\nA,12\nB,9' })
  expect(scoreSheet(sheet, PRESETS.bgmi).differences).toMatchObject([{ name: 'B', stated: 9, computed: 7 }])
})

test.each([
  'TOTAL PTS.',
  'Total Point',
  'Points Total',
  'Pts (Total)',
  'Ttl Pts',
  'Tot. Score',
  'Totl',
  'Toatl Ponits',
  'TotalPoint',
  'total_pt',
  'Overall Points',
  'Net Points',
  'Final Score',
  'Match Total',
  'Game Points',
  'Points Earned',
  'Total Marks',
  'Total (Place + Kills)',
  'कुल अंक',
])('a total headed %j is compared', async (heading) => {
  const { teams } = await read(`Team,Pos,Kills,Total Damage,Total Kill Pts,${heading}\nA,1,2,500,2,99`)
  expect(teams[0].statedTotal).toBe(99)
})

test.each([
  'Rank,Team,Kills,Total,,Rank,Team,Kills,Total\n1,A,9,40,,3,C,2,20\n2,B,4,30,,4,D,1,10',
  'Overall\nRank,Team,Total,,Rank,Team,Total\n1,A,40,,3,C,20\n2,B,30,,4,D,10',
  'Team,Total,Team,Total\nA,40,C,20\nB,30,D,10',
])('%j does not lose its right half', async (content) => {
  expect(await faultsIn(content)).toContainEqual(expect.stringContaining('Two columns are headed "Team"'))
})

test.each([
  ['a second page', '13,A,6,40\n14,B,6,30', ['13 A', '14 B']],
  ['numbers that are no ranks', `1,A,6,40\n${'9'.repeat(20)},B,6,30`, ['1 A', '2 B']],
  ['a champion by match point', '1,A,6,30\n2,B,6,40\n3,C,6,9', ['1 A', '2 B', '3 C']],
  ['rows that are only numbered', '1,A,6,20\n2,B,6,9\n3,C,6,40', ['1 C', '2 A', '3 B']],
])('the ranks of %s are right', async (_, rows, ranks) => {
  const { overall } = await read(`#,Team,Matches,Total\n${rows}`)
  expect(overall.rows.map(({ rank, name }) => `${rank} ${name}`)).toEqual(ranks)
})

test.each([
  'Group,Rank,Team,WWCD,Kills,Total\nA,1,A,1,2,12\nA,2,B,0,1,7\nB,1,C,1,2,12\nB,2,D,0,1,7',
  'Day,Rank,Team,WWCD,Kills\n1,1,A,1,2\n1,2,B,0,1\n2,1,B,1,2\n2,2,A,0,1',
])('%j is two matches, with a winner each', async (content) => {
  expect((await read(content)).matches).toMatchObject([{ doubts: [] }, { doubts: [] }])
})

test.each(['Puesto,Team,Kills,Points', 'Rank,Team,Bajas,Points', 'Puesto,Team,Bajas,Total'])(
  'a match headed %j is asked about, and not taken for totals',
  async (headings) => {
    const content = `${headings}\n1,A,2,12\n2,B,9,15\n3,C,0,5`
    await expect(read(content)).rejects.toMatchObject({ table: { isKnown: false } })
    const [placement, , kills] = headings.split(',')
    const { matches } = await read(content, { columns: { placement, kills } })
    expect(matches[0].finishes[1]).toMatchObject({ team: 'b', placement: 2, kills: 9 })
  },
)

test.each([
  ['Match 1 points\n\n1. A - 12\n2. B - 15', 1],
  [list('Match 1 points table', ({ rank, name, total }) => `${rank}. ${name} - ${total}`), 1],
  [list('Match 1 points table', ({ rank, name, kills }) => `${rank}. ${name} - ${kills}`), 0],
  ['Rank  Team  Points\n1  A  12\n2  B  15', 1],
  ['Match 1 points\n1. A - 2 kills\n2. B - 9 kills', 0],
  ['Kill points\n1. A - 2\n2. B - 9', 0],
])('%j has %i doubts that its kills are points', async (content, count) => {
  const { matches } = await read(content)
  expect(matches[0].doubts).toEqual(Array(count).fill(expect.stringContaining('count as kills')))
})

test('in a list of totals, names keep their own numbers', async () => {
  const { overall } = await read('Overall\n1. Team 7 | 9 | 30 pts\n2. Team 3 | 4 | 20 pts\n3. Area 51 | 0 | 9 pts')
  expect(overall.rows.map(({ name }) => name)).toEqual(['Team 7', 'Team 3', 'Area 51'])
})

test('an untitled table that is taken for totals, and so not counted, is doubted beside a match', async () => {
  const guessed = table('Rank,Team,Kills,Total', 'rank name kills total')
  const sheet = await read(`Erangel\n${table('Rank,Team,Kills', 'rank name kills')}\n\nMiramar\n${guessed}`)
  expect(sheet.matches).toMatchObject([{ doubts: [expect.stringMatching(/^Row 10: .* not counted as a match/)] }])
  expect((await read(guessed)).passedOver).toEqual([])
})

test("a match's totals are compared, though the other files state none", async () => {
  const sheet = await readFiles({
    one: 'Rank,Team,Kills\n1,A,2\n2,B,1',
    two: 'Rank,Team,Kills,Total\n1,A,3,61\n2,B,1,7',
  })
  expect(scoreSheet(sheet, PRESETS.bgmi).differences).toMatchObject([{ name: 'A', stated: 73, computed: 25 }])
})

test.each(['Day 1 points\nGroup A\nErangel', 'PT after 3 matches', ''])(
  'points under %j are not kills in silence',
  async (title) => {
    const sheet = await read(list(title, ({ rank, name, total }) => `${rank}. ${name} - ${total - 7}`))
    const warnings = worded(warningsOf(sheet, scoreSheet(sheet, PRESETS.bgmi), 'bgmi'))
    expect(warnings.join()).toMatch(/count as kills|overall table/)
  },
)

test('a match that is pasted again with a correction is doubted', async () => {
  const lines = (first) => [...'ABCDEFGH'].map((name, index) => `${index + 1}. ${name} - ${index || first} kills`)
  const { matches } = await read(['Erangel', ...lines(7), '', 'Erangel (corrected)', ...lines(8)].join('\n'))
  expect(matches[1].doubts).toEqual([expect.stringContaining('mostly the same result')])
})
