import { expect, test } from 'vitest'
import { faultsIn, read, resultsIn } from './testing.ts'

const REST = '2. Kings - 8\n3. Rams - 4'
const WHOLE = ['vipers 1 20', 'kings 2 8', 'rams 3 4']

test.each([
  '🏆 Vipers - 20',
  '🏆Vipers 20',
  '👑 *Vipers* - 20 kills',
  '🍗 Vipers: 20',
  '🔥 Vipers - 20',
  '🏅 Vipers - 20',
  ':trophy: Vipers - 20',
  ':first_place: Vipers - 20',
  '1st🏆 Vipers - 20',
  'Winner: Vipers - 20',
  'WINNER - Vipers - 20 kills',
  'WWCD Vipers 20',
  '🏆 WWCD Vipers - 20',
  '🏆 Booyah! Vipers - 20',
  'Booyah Vipers - 20',
  'Winner winner chicken dinner: Vipers - 20',
  'Champions: Vipers - 20',
  'First place: Vipers - 20',
  'विजेता: Vipers - २० किल',
  'Vipers - 20 🏆',
  'Vipers 🏆 - 20',
  'Vipers (Booyah) - 20',
  'Vipers - 20 kills WWCD',
  '[25/12/26, 9:41 PM] Asha: 🏆 Vipers - 20',
])('%j is the winner, wherever the list starts', async (line) => {
  for (const above of ['', 'Match 1\n', '*Match 1*\n\n', 'Good game all\n']) {
    const { teams } = await read(`${above}${line}\n${REST}`)
    expect([teams[0].name, await resultsIn(`${above}${line}\n${REST}`)]).toEqual(['Vipers', [WHOLE]])
  }
})

test.each(['Booyah Boys', 'Next Level', 'M4 Mafia', '7Sea', 'First Blood'])(
  'a trophy leaves %j whole',
  async (name) => {
    expect((await read(`Match 1\n\n🏆 ${name} - 20\n${REST}`)).teams[0].name).toBe(name)
  },
)

test.each([
  'Winner: Vipers - 20\nRunner-up: Kings - 8\n2nd runner up: Rams - 4',
  'Winner: Vipers - 20\n1st Runner Up - Kings - 8\nThird: Rams - 4',
  ':first_place: Vipers - 20\n:second_place: Kings - 8\n:third_place: Rams - 4',
  'Vipers - 20 🥇\nKings - 8 🥈\nRams - 4 🥉',
  'Place,Team,Kills\n👑,Vipers,20\nRunner-up,Kings,8\nतीसरा,Rams,4',
  'Place,Team,Kills\nBooyah! 🏆,Vipers,20\n2,Kings,8\n3,Rams,4',
  `🏆 Season 3\n1. Vipers - 20\n${REST}`,
  `🏆 Season 3\n🏆 Vipers - 20\n${REST}`,
  `1. Vipers - 20\n${REST}\n\n🏆 Winner: Vipers - 20 kills`,
  `1. Vipers - 20\n${REST}\n👑 MVP: Asha - 9 kills`,
])('%j has three teams', async (text) => {
  expect(await resultsIn(text)).toEqual([WHOLE])
})

test('a mark starts the next match where no title does', async () => {
  expect(await resultsIn(`🏆 Vipers - 20\n${REST}\n\n🏆 Vipers - 20\n${REST}`)).toEqual([WHOLE, WHOLE])
})

test('a marked line whose kills cannot be told is a fault, and not a guess', async () => {
  expect(await faultsIn(`🏆 Vipers - 32 pts\n${REST}`)).toEqual([expect.stringMatching(/^Row 1: /)])
})

test('each line that is not counted is told with its match, and doubted if it looks like a result', async () => {
  const { matches } = await read(
    `Match 1\n\nVipers - 20\n${REST}\ngg all\n\nMatch 2\n1. Rams - 2\n2. Kings - 0\nMVP: Asha 2 kills`,
  )
  expect(matches).toMatchObject([
    {
      doubts: ['Row 3: "Vipers - 20" looks like a result, but is not counted.'],
      passedOver: ['Row 6: "gg all" is passed over.'],
    },
    { doubts: [], passedOver: ['Row 11: "MVP: Asha 2 kills" is passed over.'] },
  ])
})

test('so is each row of a table', async () => {
  const { matches } = await read('Owls,3,1\nPlace,Team,Kills\n1,A,2\n2,B,1\nTotal,,3\n\nTeam,Total\nA,12\nC,5')
  expect(matches[0].passedOver).toEqual([
    'Row 1: "Owls 3 1" is passed over.',
    'Row 5: "Total 3" is passed over.',
    'Row 9: "C 5" is passed over.',
  ])
})

test.each([
  ['Team,Pos,Kills\nA,1,2\nB,2,1\n\nMatch 2\n1. A - 3 kills', 'Row 6: "1. A - 3 kills" looks like a result'],
  ['#,Team,Puesto,Kills\n1,A,2,3\n2,B,1,0', '"Puesto" could be it too'],
])('%j is doubted: %s', async (content, doubt) => {
  expect((await read(content)).matches).toMatchObject([{ doubts: [expect.stringContaining(doubt)] }])
})

test('a list without places is told how to write them', async () => {
  expect(await faultsIn('🏅 A - 5\n🏅 B - 3')).toEqual([expect.stringContaining('Row 1: "🏅 A - 5" has no place')])
})

test('a line with two places is a fault, and a name may end in a number', async () => {
  expect(await faultsIn(`1. Vipers - #5 - 20 kills\n${REST}`)).toEqual([expect.stringMatching(/^Row 1: /)])
  expect(await resultsIn(`1. Vipers #5 - 20 kills\n${REST}`)).toEqual([WHOLE.with(0, 'vipers5 1 20')])
})
