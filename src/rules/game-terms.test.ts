import fc from 'fast-check'
import { expect, test } from 'vitest'
import { forAll } from '#testing/properties.ts'
import { worded } from '#testing/words.ts'
import { findGameFaults, settleGameTerms } from './game-terms.ts'
import { gameNameOf, MODES, modeNameOf, TOURNAMENT_GAMES } from './games.ts'

const DUELS = { stages: [{ name: 'Cup', format: 'swiss' }] }
const LOBBIES = { stages: [{ name: 'Cup' }] }
const CHESS = { game: 'OTHER', gameName: 'Chess' }

test.each([
  [{ game: 'BGMI', mode: 'squad' }, 'BGMI Squad: squad of 4, lobby of 16'],
  [{ game: 'BGMI', teamSize: 2 }, 'BGMI Duo: duo of 2, lobby of 50'],
  [{ game: 'BGMI', mode: 'solo', ...DUELS }, 'BGMI team deathmatch 1v1: solo of 1, lobby of 2'],
  [{ game: 'CODM', mode: 'squad', lobbySize: 25, ...DUELS }, 'CODM multiplayer 5v5: squad of 5, lobby of 2'],
  [{ game: 'FREEFIRE', ...DUELS }, 'Free Fire Clash Squad 4v4: squad of 4, lobby of 2'],
  [{ game: 'VALORANT' }, 'Valorant 5v5: squad of 5, lobby of 2'],
  [{ game: 'CLASHOFCLANS', teamSize: 8 }, 'Clash of Clans 8v8: squad of 8, lobby of 2'],
  [CHESS, 'Chess 1v1: solo of 1, lobby of 2'],
  [{ ...CHESS, mode: 'squad' }, 'Chess 4v4: squad of 4, lobby of 2'],
  [{ ...CHESS, mode: 'squad', lobbySize: 100, ...LOBBIES }, 'Chess Squad: squad of 4, lobby of 100'],
])('%j is %s', (asked, expected) => {
  const terms = settleGameTerms(asked)
  const { mode, teamSize, lobbySize } = terms
  expect(
    `${worded(gameNameOf(terms))} ${worded(modeNameOf(terms))}: ${mode} of ${teamSize}, lobby of ${lobbySize}`,
  ).toBe(expected)
  expect([...findGameFaults(asked)]).toEqual([])
})

test.each([
  [{ game: 'OTHER' }, 'gameName: Give the name of the game'],
  [{ game: 'VALORANT', gameName: 'Chess' }, 'gameName: Only another game takes a name, and this one is Valorant'],
  [{ game: 'BGMI' }, 'mode: Mode must be one of squad, duo, solo'],
  [{ game: 'BGMI', teamSize: 5 }, 'teamSize: A battle royale squad has 4 players, not 5'],
  [{ game: 'VALORANT', mode: 'solo', teamSize: 5 }, 'teamSize: A solo side has 1 player, not 5'],
  [
    { game: 'VALORANT', ...LOBBIES },
    'stages.0.format: Valorant is played head to head, so its stages must be brackets, round robin or Swiss',
  ],
])('%j is refused at %s', (asked, expected) => {
  expect([...findGameFaults(asked)].map(([path, message]) => `${path.join('.')}: ${worded(message)}`)).toEqual([
    expected,
  ])
})

test('terms that were accepted are accepted again as they are stored, so that they can be amended', () => {
  const anyTerms = fc.record(
    {
      game: fc.constantFrom(...TOURNAMENT_GAMES),
      mode: fc.constantFrom(...MODES),
      teamSize: fc.integer({ min: 1, max: 8 }),
      stages: fc.constantFrom(DUELS.stages, LOBBIES.stages),
    },
    { requiredKeys: ['game'] },
  )
  forAll(anyTerms, (given) => {
    const asked = given.game === 'OTHER' ? { ...given, ...CHESS } : given
    fc.pre([...findGameFaults(asked)].length === 0)
    const stored = settleGameTerms(asked)
    expect(settleGameTerms({ ...asked, ...stored })).toEqual(stored)
    expect([...findGameFaults({ ...asked, ...stored })]).toEqual([])
  })
})
