import { expect, test } from 'vitest'
import { inventMatch } from '#testing/result-screens/matches.ts'
import { worded } from '#testing/words.ts'
import { pick, seededRandom, shuffled } from '../random.ts'
import { assignTeams } from './assign-teams.ts'
import { creditPlayers } from './credit-players.ts'

const playersCalled = (...names) => names.map((name, kills) => ({ name, kills }))
const cardOf = (...names) => ({ teamName: null, players: playersCalled(...names) })
const outcomeOf = (cards, teams) =>
  worded(assignTeams(cards, teams)).map((found) => found && [found.team.name, found.doubt])

const MISREADINGS = [
  (name) => name,
  (name) => name.replaceAll('o', '0').replaceAll('i', 'l'),
  (name) => name.slice(0, 4) + name.slice(5),
  (name) => `皇${name.toUpperCase()}ツ`,
  (name) => `s${name}`,
]

test('every card of a lobby finds its team, through misread names and a substitute in each', () => {
  for (let seed = 0; seed < 15; seed++) {
    const random = seededRandom(String(seed))
    const match = inventMatch(`lobby ${seed}`, 25)
    const teams = match.map(({ name, players }) => ({ name, players: players.map((player) => player.name) }))
    const cards = teams.map(({ players: [, ...regulars] }) =>
      cardOf('Stand In', ...regulars.map((name) => pick(random, MISREADINGS)(name))),
    )
    const found = worded(assignTeams(cards, shuffled(random, teams)))
    expect(found.map(({ team }) => team)).toEqual(teams)
    expect(found.filter(({ doubt }) => doubt).length).toBeLessThanOrEqual(5)
  }
})

test('the assignment is the best for the lobby, and not for the card that comes first', () => {
  const teams = [
    { name: 'Kites', players: ['Rahul', 'Meera'] },
    { name: 'Owls', players: ['Rahul7', 'Zoya'] },
  ]
  const found = outcomeOf([cardOf('Rahul', 'Stranger'), cardOf('Rahul', 'Meera')], teams)
  expect(found.map(([name]) => name)).toEqual(['Owls', 'Kites'])
  expect(found[0][1]).toBe('Few of these names are known as players of Owls.')
})

test('a card of strangers gets no team, and one that two teams fit says so', () => {
  const twins = ['Kites', 'Owls'].map((name) => ({ name, players: ['Rahul', 'Meera'] }))
  expect(outcomeOf([cardOf('Nobody', 'Unknown'), cardOf('', '七')], twins)).toEqual([undefined, undefined])
  expect(outcomeOf([cardOf('Rahul', 'Meera')], twins)).toEqual([['Kites', 'These names fit Owls too.']])
  expect(outcomeOf([cardOf('Rahul')], [])).toEqual([undefined])
  expect(outcomeOf([], twins)).toEqual([])
})

test("a team without players is found by the card's heading, and a solo entry by its name", () => {
  const teams = ['GT Esports', 'RT Esports', 'LoneLangur'].map((name) => ({ name, players: [] }))
  const headed = (teamName) => ({ ...cardOf('Rahul', 'Meera'), teamName })
  expect(outcomeOf([headed('RT ESP0RTS'), headed('XY Esports'), cardOf('Lone Langur')], teams)).toEqual([
    ['RT Esports', null],
    undefined,
    ['LoneLangur', null],
  ])
})

test("kills go to the line-up's spelling, and a substitute's never to the player on the bench", () => {
  const lineup = ['꧁GodLikeOP Raj꧂', 'GodLikeOP Jonathan', 'GodLikeOP Sam']
  const credited = creditPlayers(playersCalled('G0dLikeOP Jonathen', 'GodLikeOP Raj', 'GodLikeOP Dev'), lineup)
  expect(credited).toEqual(playersCalled('GodLikeOP Jonathan', '꧁GodLikeOP Raj꧂', 'GodLikeOP Dev'))
})

test('a name that cannot be read is the one left in the line-up, or else is numbered', () => {
  expect(creditPlayers(playersCalled('Meera', '可'), ['शेर', 'Meera'])).toEqual(playersCalled('Meera', 'शेर'))
  expect(creditPlayers(playersCalled('Meera', '', 'Meera'), [])).toEqual(playersCalled('Meera', 'Player 2', 'Player 3'))
})
