import { expect, test } from 'vitest'
import { worded } from '#testing/words.ts'
import { readTeamSheet } from './read-team-sheet.ts'

/** Each team as "name player=id …", and each thing that would stop the import. */
async function read(game, lines, terms = {}) {
  const whole = { game, mode: 'squad', teamSize: 5, substitutes: 0, firstSlot: 1, questions: [], ...terms }
  const { faults, doubts, teams } = worded(await readTeamSheet(Buffer.from(lines.join('\n')), whole))
  const described = teams.flatMap(({ row, name, players, faults }) => {
    if (faults.length > 0) return faults.map((fault) => `${row}! ${fault}`)
    return [name, ...players.map(({ inGameName, gameUid }) => `${inGameName}=${gameUid}`)].join(' ')
  })
  return [...faults, ...doubts, ...described]
}

const RIOT_OWLS = 'Owls Night Kite=night kite#in1 Viper=viper#0007'
const CLASH_OWLS = 'Owls Asha=#2PP Ravi=#8LQ0'

test.each([
  [
    'a column each',
    ['Team,Captain Riot ID (Name#TAG),Player 2 Riot ID,Discord ID', 'Owls,Night Kite#IN1,Viper #0007,owl#1234'],
  ],
  ['headings that only say whose', ['Team Name,Player 1,Player 2', 'Owls,Night Kite#IN1,Viper#0007']],
  ['headings that ask for names', ['Team Name,Player 1 IGN,Player 2 IGN', 'Owls,Night Kite#IN1,Viper#0007']],
  ['one cell', ['Team,Riot IDs', 'Owls,"Night Kite#IN1\nViper#0007"']],
  ['a row each', ['Team,Riot ID', 'Owls,Night Kite#IN1', ',Viper#0007']],
  ['a message', ['Team name: Owls', '1. Night Kite#IN1', '2. Viper#0007']],
])('Riot IDs in %s', async (_, lines) => {
  expect(await read('VALORANT', lines)).toEqual([RIOT_OWLS])
})

test.each([
  [
    'a column each',
    ['Team,Clan Tag,Player 1 Name,Player 1 Tag,Player 2 Name,Player 2 Tag', 'Owls,#9YY,Asha,#2pp,Ravi,8LQO'],
  ],
  ['cells with their names', ['Team,Player 1,Player 2', 'Owls,Asha (#2PP),Ravi - #8LQ0']],
  ['one cell with their names', ['Team,Players', 'Owls,"Asha #2PP, Ravi #8LQ0"']],
  ['a row each', ['Team,Name,Player Tag', 'Owls,Asha,#2PP', 'Owls,Ravi,#8LQ0']],
])('tags in %s', async (_, lines) => {
  expect(await read('CLASHOFCLANS', lines)).toEqual([CLASH_OWLS])
})

test('ids of free text are read under headings that say ID, and a bar stays in a name', async () => {
  const lines = ['Team,Player 1 Name,Player 1 ID,Player 2 Name,Player 2 ID', 'Rooks,Asha,asha_R,Ravi,rv 99']
  expect(await read('OTHER', lines)).toEqual(['Rooks Asha=asha_R Ravi=rv 99'])
  expect(await read('OTHER', ['TSM | Entity', 'Soul - Blue'])).toEqual(['TSM | Entity', 'Soul - Blue'])
})

test('a solo list of Riot IDs names its players', async () => {
  const lines = ['Kite#IN1', 'Viper#0007']
  expect(await read('VALORANT', lines, { mode: 'solo', teamSize: 1 })).toEqual([
    'Kite Kite=kite#in1',
    'Viper Viper=viper#0007',
  ])
})

test('an id of another kind, or one player twice in another case, stops its row', async () => {
  const headings = 'Team,Player 1 Name,Player 1 Riot ID,Player 2 Name,Player 2 Riot ID'
  const rows = ['Owls,Asha,Kite,Ravi,5100000001', 'Bats,Dev,Dev#IN1,Zed,DEV#in1', 'Cats,Om,Om - Viper#007,Jo,Joy#007']
  const shape = 'and must be a name, a # and a tagline, like Kite#IN1'
  expect(await read('VALORANT', [headings, ...rows])).toEqual([
    `2! The Riot ID of Asha is "Kite", ${shape}`,
    `2! The Riot ID of Ravi is "5100000001", ${shape}`,
    '3! Dev and Zed have the same Riot ID, dev#in1',
    `4! The Riot ID of Om is "Om - Viper#007", ${shape}`,
  ])
})

test('ids under a heading that we do not know, or under none, are not passed over in silence', async () => {
  expect(await read('VALORANT', ['Team,Player 1,Duelist', 'Owls,Kite#IN1,Viper#0007'])).toEqual([
    `"Duelist" is not read as a player's Riot ID. Check what each column is`,
    'Owls Kite=kite#in1',
  ])
  expect(await read('VALORANT', ['Owls,Night Kite#IN1,Viper#0007', 'Bats,Dev#IN1,Zed#IN1'])).toEqual([
    'The sheet has no headings that we know. Check what each column is',
    RIOT_OWLS,
    'Bats Dev=dev#in1 Zed=zed#in1',
  ])
})

test('a side of 8 is read with 4 substitutes', async () => {
  const places = Array.from({ length: 12 }, (_, index) => index + 1)
  const headings = places.map((place) => `Player ${place},tag ${place}`)
  const cells = places.map((place) => `Chief${place},#2PP${place}`)
  const players = places.map((place) => `Chief${place}=#2PP${place}`)
  const lines = [`Team,${headings}`, `Owls,${cells}`]
  expect(await read('CLASHOFCLANS', lines, { teamSize: 8 })).toEqual([`Owls ${players.join(' ')}`])
  expect(await read('CLASHOFCLANS', lines)).toEqual(['2! A line-up has at most 9 players'])
})
