import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { foldName } from '../names.ts'
import { faultsIn, forEach, read, resultsIn, workbook } from './testing.ts'

const NAMES = [
  'Thar Vipers',
  'Café Noir',
  'Squad 47',
  'G2',
  'M4 Mafia',
  '7Sea',
  'Red, Blue',
  'ᴅᴏᴏɴ亗',
  'शेर दल',
  'Team X',
]
const PLACES = [
  String,
  (n) => `#${n}`,
  (n) => n + (['st', 'nd', 'rd'][n - 1] ?? 'th'),
  (n) => ['🥇', '🥈', '🥉'][n - 1] ?? `${n}.`,
]

const days = fc.shuffledSubarray(NAMES, { minLength: 2 }).chain((names) => {
  const size = { minLength: names.length, maxLength: names.length }
  const match = fc
    .tuple(fc.shuffledSubarray(names, size), fc.array(fc.nat(30), size))
    .map(([order, kills]) => order.map((name, index) => ({ name, place: index + 1, kills: kills[index] })))
  return fc.record({
    names: fc.constant(names),
    matches: fc.array(match, { minLength: 1, maxLength: 4 }),
    place: fc.constantFrom(...PLACES),
    headings: fc.tuple(
      fc.constantFrom('Team', 'TEAM NAME', 'Squad'),
      fc.constantFrom('Placement', 'Pos', 'Rank'),
      fc.constantFrom('Kills', 'Finishes', 'Elims'),
    ),
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    encoding: fc.constantFrom('utf8', 'utf16le'),
  })
})

function layOut({ names, matches, place, headings, delimiter, encoding }) {
  const [team, pos, kills] = headings
  const text = (rows) => Buffer.from(`\ufeff${stringify(rows, { delimiter })}`, encoding)
  const cells = (finish) => [finish.name, place(finish.place), finish.kills]
  const each = (rowsOf) => matches.flatMap((finishes, index) => rowsOf(finishes, index + 1))
  const across = names.map((name) => [
    name,
    ...each((finishes) => cells(finishes.find((f) => f.name === name)).slice(1)),
  ])
  const long = [['Match', ...headings], ...each((finishes, n) => finishes.map((finish) => [n, ...cells(finish)]))]
  const players = (finish, n) => [
    [n, finish.name, place(finish.place), 'Asha', Math.ceil(finish.kills / 2)],
    ['', '', '', 'Ravi', Math.floor(finish.kills / 2)],
  ]
  return {
    long: text(long),
    'long, in a workbook': workbook({ Results: long }),
    wide: text([[team, ...each((_, n) => [`M${n} ${pos}`, `M${n} ${kills}`])], ...across]),
    'wide, with merged headings': text([
      [team, ...each((_, n) => [`Match ${n}`, ''])],
      ['', ...each(() => [pos, kills])],
      ...across,
    ]),
    blocks: text(each((finishes, n) => [[`Match ${n} - Erangel`], headings, ...finishes.map(cells), []])),
    'blocks under one header': text([headings, ...each((finishes, n) => [[`Game ${n}`], ...finishes.map(cells)])]),
    'blocks without numbers': text(each((finishes) => [[], ['Erangel'], headings, ...finishes.map(cells)])),
    'blocks side by side': text([
      each((_, n) => [`Match ${n}`, '', '', '']),
      each(() => [...headings, '']),
      ...names.map((_, at) => each((finishes) => [...cells(finishes[at]), ''])),
    ]),
    tabs: workbook(Object.fromEntries(each((finishes, n) => [[`Match ${n}`, [headings, ...finishes.map(cells)]]]))),
    players: text([
      ['Match', team, pos, 'IGN', kills],
      ...each((finishes, n) => finishes.flatMap((f) => players(f, n))),
    ]),
    chat: each((finishes, n) => [
      `*Match ${n}*`,
      ...finishes.map((f) => `${place(f.place)} ${f.name} - ${f.kills} ${kills}`),
    ]).join('\n'),
  }
}

test('one result reads the same in every layout', async () => {
  await forEach(days, async (day) => {
    const expected = day.matches.map((finishes) =>
      finishes.map((f) => `${foldName(f.name)} ${f.place} ${f.kills}`).sort(),
    )
    for (const [layout, content] of Object.entries(layOut(day))) {
      const results = (await resultsIn(await content)).map((finishes) => finishes.sort())
      expect(results, layout).toEqual(expected)
    }
  })
}, 60_000)

const TWO = [
  ['a 1 7', 'b 2 0'],
  ['a 2 3', 'b 1 4'],
]

test.each([
  ['the match after the word', 'Team,Pos 1,Kills 1,Pos 2,Kills 2\nA,1,7,2,3\nB,2,0,1,4'],
  ['initials', 'Team,P1,K1,P2,K2\nA,1,7,2,3\nB,2,0,1,4'],
  ['places, then kills', 'Team,G1 Rank,G2 Rank,G1 Kills,G2 Kills\nA,1,2,7,3\nB,2,1,0,4'],
  ['places, then kills, over two rows', 'Team,Rank,,Kills,\n,M1,M2,M1,M2\nA,1,2,7,3\nB,2,1,0,4'],
  ['one map twice', 'Team,Erangel Pos,Erangel Kills,Erangel Pos,Erangel Kills\nA,1,7,2,3\nB,2,0,1,4'],
  ['maps over two rows', ',Erangel,,Miramar,\nTeam,Pos,Kills,Pos,Kills\nA,1,7,2,3\nB,2,0,1,4'],
  ['numbers over two rows', ',1,,2,\nTeam,Pos,Kills,Pos,Kills\nA,1,7,2,3\nB,2,0,1,4'],
  [
    'an overall rank and kills',
    'Rank,Team,Match 1,,Match 2,,Kills\n,,Pos,Kills,Pos,Kills,\n1,A,1,7,2,3,10\n2,B,2,0,1,4,4',
  ],
  [
    'totals after the last merged cell',
    ',M1,,M2,,,\nTeam,Pos,Kills,Pos,Kills,Total Kills,Rank\nA,1,7,2,3,10,1\nB,2,0,1,4,4,2',
  ],
  [
    'points beside each match',
    'Team,M1 Pos,M1 Place Pts,M1 Kills,M2 Pos,M2 Place Pts,M2 Kills\nA,1,10,7,2,6,3\nB,2,6,0,1,10,4',
  ],
  [
    'a match to come and absent teams',
    'Team,M1 Pos,M1 Kills,M2 Pos,M2 Kills,M3 Pos,M3 Kills\nA,1,7,2,3,,\nB,2,0,1,4\nC,DNP,,-,-,,',
  ],
  ['split headings', 'Match,Team,Final,Total\nNo,Name,Position,Kills\n1,A,1,7\n1,B,2,0\n2,A,2,3\n2,B,1,4'],
  ['a heading over two others', 'Match,Team,Result,\n,,Place,Kills\n1,A,1,7\n1,B,2,0\n2,A,2,3\n2,B,1,4'],
  ['one heading spilling down', 'Match,Team,Placement,Kills\n,Name,,\n1,A,1,7\n1,B,2,0\n2,A,2,3\n2,B,1,4'],
  ['maps for matches', 'Map,Team,Place,Kills\nErangel,A,WWCD,7\n,B,2,0\nMiramar,A,second,3\n,B,1️⃣,4'],
  ['repeated headings alone', '#,Team,Kills\n1,A,7\n2,B,0\n#,Team,Kills\n2,A,3\n1,B,4'],
  ['a last block with no number', 'Match 1\nRank,Team,Kills\n1,A,7\n2,B,0\n\nFinal\nRank,Team,Kills\n2,A,3\n1,B,4'],
  ['blocks whose columns differ', 'Match 1\nRank,Team,Kills\n1,A,7\n2,B,0\nMatch 2\nTeam,Kills,Pos\nA,3,2\nB,4,1'],
  [
    'an overall block between maps',
    'Erangel\nRank,Team,Kills\n1,A,7\n2,B,0\n\nOverall\nRank,Team,Kills\n1,A,7\n\nMiramar\nRank,Team,Kills\n2,A,3\n1,B,4',
  ],
  [
    'each match titled as standings',
    'Erangel standings\nRank,Team,Kills\n1,A,7\n2,B,0\nMiramar standings\nRank,Team,Kills\n2,A,3\n1,B,4',
  ],
  ['a drawn table', '| Match | Team | Pos | Kills |\n|---|---|---|---|\n|1|A|1|7|\n|1|B|2|0|\n|2|A|2|3|\n|2|B|1|4|'],
])('a sheet is read with %s', async (_, content) => {
  expect(await resultsIn(content)).toEqual(TWO)
})

test('matches carry a label and a group, and teams a slot', async () => {
  const { teams, matches } = await read('Lobby,Match,Slot,Team,Pos,Kills\nA,M1,#3,X,1,2\nB,1,03,Y,1,2')
  expect(teams).toEqual([
    { key: 'x', name: 'X', slot: 3 },
    { key: 'y', name: 'Y', slot: 3 },
  ])
  expect(matches.map(({ label, group }) => [label, group])).toEqual([
    ['Match 1', 'A'],
    ['Match 1', 'B'],
  ])
})

test('slots alone name the teams', async () => {
  expect((await read('Slot,Pos,Kills\n07,1,2')).teams).toEqual([{ key: 'slot 7', name: 'Slot 7', slot: 7 }])
})

describe('a stated total', () => {
  test.each([
    ['adds up over matches', 'Match,Team,Pos,Kills,Total\n1,A,1,2,12\n2,A,1,3,14', 26],
    ['is absent if a match lacks one', 'Match,Team,Pos,Kills,Total\n1,A,1,2,12\n2,A,1,3,', undefined],
    ['stands beside the matches', 'Team,M1 Pos,M1 Kills,M1 Pts,Total\nA,1,2,12,99', 99],
    ['follows merged headings', ',M1,,M2,,\nTeam,Pos,Kills,Pos,Kills,Total\nA,1,2,1,3,99', 99],
    ['is under a merged Total', 'Team,M1,,M2,,Total,\n,Pos,Kills,Pos,Kills,Kills,Points\nA,1,2,1,3,5,99', 99],
    ['comes from an overall block', 'Match 1\nRank,Team,Kills\n1,A,2\n\nOverall\nRank,Team,Kills,Total\n1,A,2,99', 99],
    ['comes from an untitled list', 'Rank,Team,Kills\n1,A,2\n\nTeam,Total\nA,99', 99],
    ['comes from a list right under its title', 'Rank,Team,Kills\n1,A,2\nOverall\nTeam,Total\nA,99', 99],
    ['comes from a chat', 'Match 1\n1. A - 2 kills\n\n*Overall standings*\n1. A - 99 pts', 99],
  ])('%s', async (_, content, total) => {
    expect((await read(content)).teams.map(({ statedTotal }) => statedTotal)).toEqual([total])
  })
})

test.each([
  ['Team,M1 Pos,M1 Kills,M2 Pos\nA,1,2,3', 'Row 1: "Match 2" has no Kills column'],
  ['Team,M1 Pos,M1 Kills\nA,1,2\nB,,3', 'Row 3: Match 1: The place must be'],
  ['Match 1\nRank,Team,Kills\n1,A,2\n2,B,1\n\nMatch 2\nRank,Team,Klls\n1,A,2', 'Row 7: There is no Kills column'],
  ['Rank,Team,Kills\n1,A,2\n\n1,B,2\n2,C,2', 'Row 4: Place 1 is given twice'],
  ['Rank,Team,Kills\n1,A,2\n,B,\n3,C,2', 'Row 3: The place must be'],
  ['Rank,Team,Kills\n1,A,2\nx,Team B,some kills\n3,C,2', 'Row 3: The place must be'],
  ['#,Match,Team,Kills\n1,1,A,2', 'Row 1: There is no Placement column'],
  ['Team,Pos,Player,Kills\nA,1,Asha,2\nA,2,Ravi,1', 'Row 3: A has place 2 here, but 1 in row 2'],
  ['Team,Pos,Player,Kills\nA,1,Asha,2\nA,1,asha,1', 'Row 3: asha is listed twice'],
  ['Team,Pos,Player,Kills\nA,1,Asha,2\nA,1,Ravi,-1', 'Row 3: Kills must be a count'],
  ['Team,Pos,Player,Team Kills\nA,1,Asha,2\nA,1,Ravi,2', 'Row 3: A is listed twice'],
  ['Group,Slot,Pos,Kills\nA,3,1,2\nB,3,1,2', 'Row 3: Slot 3 is in two groups'],
])('%j is refused: %s', async (content, fault) => {
  expect((await faultsIn(content))[0]).toContain(fault)
})
