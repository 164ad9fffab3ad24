import type { z } from 'zod'
import type { tournamentInput } from '#contract/tournament-input.ts'
import { DUEL_GAMES } from '#rules/duel-games.ts'
import type { BattleRoyaleGame, Mode } from '#rules/games.ts'

export const PASSWORD = 'drop-zone-2027'

export const SIGN_INS = [
  { username: 'demo_player', role: 'leads four teams, and has a duel to play' },
  { username: 'demo_organizer', role: 'hosts the demo tournaments (demo_organizer@demo.example)' },
  { username: 'demo_rookie', role: 'has no team yet, and an invite waiting' },
  { username: 'demo_operator', role: 'runs the site, at /operator' },
] as const

export const ORGANIZATION = 'Monsoon Arena'

/** Each of these has a team in every battle royale, and in Valorant. The first player leads it. */
export const SQUADS = [
  {
    name: 'Deccan Drifters',
    tagline: 'Late rotations, early dinners',
    players: ['demo_player', 'MirchiShot', 'NightKite', 'ZoneWala'],
  },
  {
    name: 'Konkan Krakens',
    tagline: 'We own the bridge',
    players: ['TideTurner', 'Sn1perSol', 'ReefRush', 'KokumKing'],
  },
]

export const INVITED_TEAMS = [
  'Thar Vipers',
  'टीम शक्ति',
  'Nilgiri Nomads',
  '꧁Ƭ҉σxιc亗꧂',
  'Chai Clutch',
  'Sundarban Stalkers',
  'Metro Mavericks',
  'Ladakh Longshots',
  'Pink City Pushers',
  'Malabar Marksmen',
  'Garba Grenadiers',
  'Third Party Club',
  'Hooghly Havoc',
  'Airdrop Addicts',
  'Satpura Spectres',
  'Last Zone Legends',
  'Kaveri Kings',
  'Rooftop Rebels',
  'Aravalli Aces',
  'Smoke Screeners',
  'Doon Daggers',
  'Backwater Blitz',
]

export const SOLO_PLAYERS = [
  'LoneLangur',
  'GhostOfGoa',
  'PeekAndPoha',
  'NoScopeNeel',
  'SilentSitar',
  'DuskRunner',
  'OneTapTara',
]

export const TAGLINES = ['Last one standing', 'I call the rotations', 'Never loots, always wins'] as const

/** The first is from the last squad, and the others are from the solo players in turn. */
export const BOARD_NOTES = [
  'We need a fifth for the weekends. Mic on, Hindi or Konkani.',
  'Sniper, free after 8 pm. I have played three seasons of scrims.',
  'Support player. I drive, revive and never steal the airdrop.',
  'Entry fragger from Indore, looking for a squad that practises daily.',
]

type Details = Partial<z.input<typeof tournamentInput>> &
  Pick<z.output<typeof tournamentInput>, 'name' | 'slots' | 'entryFee'> & { game: BattleRoyaleGame; mode: Mode }

export interface Fixture extends Details {
  state: 'open' | 'live' | 'finished'
  invited: number
}

/** Half to the winner, and the rest down to the MVP. */
const prizes = (rupees: number) =>
  (
    [
      [1, 50],
      [2, 25],
      [3, 15],
      ['mvp', 10],
    ] as const
  ).map(([rank, percent]) => ({ rank, amount: rupees * percent }))

const qualifierAndKnockout = [{ name: 'Qualifier', advancePerGroup: 6 }, { name: 'Knockout' }]

export const FIXTURES: Fixture[] = [
  {
    state: 'finished',
    name: 'Harvest Cup',
    game: 'BGMI',
    mode: 'squad',
    slots: 16,
    invited: 14,
    entryFee: 9900,
    prizePool: prizes(10_000),
  },
  {
    state: 'finished',
    name: 'Bermuda Blitz',
    game: 'FREEFIRE',
    mode: 'squad',
    slots: 24,
    invited: 22,
    entryFee: 0,
    prizePool: prizes(5000),
    stages: qualifierAndKnockout,
  },
  {
    state: 'finished',
    name: 'Isolated Duos',
    game: 'CODM',
    mode: 'duo',
    slots: 20,
    invited: 12,
    entryFee: 0,
    prizePool: prizes(3000),
  },
  {
    state: 'live',
    name: 'Erangel Masters',
    game: 'BGMI',
    mode: 'squad',
    slots: 16,
    invited: 14,
    entryFee: 19_900,
    prizePool: prizes(50_000),
  },
  {
    state: 'live',
    name: 'Booyah League',
    game: 'FREEFIRE',
    mode: 'squad',
    slots: 24,
    invited: 22,
    entryFee: 4900,
    prizePool: prizes(20_000),
    stages: qualifierAndKnockout,
  },
  {
    state: 'live',
    name: 'Blackout Showdown',
    game: 'CODM',
    mode: 'squad',
    slots: 25,
    invited: 16,
    entryFee: 0,
    prizePool: prizes(8000),
  },
  {
    state: 'open',
    name: 'Launchpad Cup',
    typedLineups: true,
    game: 'BGMI',
    mode: 'squad',
    slots: 32,
    invited: 21,
    entryFee: 9900,
    listPrice: 14_900,
    prizePool: prizes(100_000),
    stages: qualifierAndKnockout,
    substitutes: 1,
  },
  {
    state: 'open',
    name: 'Kalahari Duo Dash',
    game: 'FREEFIRE',
    mode: 'duo',
    slots: 24,
    invited: 18,
    entryFee: 0,
    prizePool: prizes(4000),
  },
  {
    state: 'open',
    name: 'Lone Wolf Open',
    game: 'CODM',
    mode: 'solo',
    slots: 100,
    invited: 0,
    entryFee: 2900,
    prizePool: prizes(6000),
  },
]

export const TEXTS = {
  overview:
    'A demo tournament with invented teams. Points carry over from match to match, and the table updates as each result is posted.',
  rulesAndRegulations:
    'Phones only: no emulators, tablets or triggers.\nPlay on the UID you registered, and sit in your own slot.\nTeaming up with another entry disqualifies both.',
  importantDetails:
    'The room ID and password appear on this page 15 minutes before each match.\nKeep a screenshot of every result screen.',
}

export const BRACKET = {
  name: 'Spike Rush Invitational',
  game: 'VALORANT',
  mode: 'squad',
  slots: 8,
  entryFee: 0,
  prizePool: [
    { rank: 1, amount: 1_500_000 },
    { rank: 2, amount: 700_000 },
    { rank: 3, amount: 300_000 },
  ],
  stages: [
    {
      name: 'Play-offs',
      format: 'doubleElimination',
      closingBestOf: [5, 3, 3],
      mapPool: DUEL_GAMES.VALORANT.maps,
      // The most that is allowed, since nobody may look at the demo for hours.
      readyMinutes: 1440,
    },
  ],
  overview:
    'A demo tournament with invented teams. A team is out with its second loss, and the bracket follows each result.',
  rulesAndRegulations: 'Play on the Riot ID you registered.\nOvertime goes on until a side leads by two rounds.',
  importantDetails:
    "Open your duel to say that you are ready, ban maps and get the lobby code.\nReport the score with a screenshot of each game's result.",
} as const

/** The first is the demo player's team, and the fourth is the other squad, so the two meet in an upper semi-final. */
export const BRACKET_SEEDS = [
  'Deccan Drifters',
  'Thar Vipers',
  'टीम शक्ति',
  'Konkan Krakens',
  'Chai Clutch',
  '꧁Ƭ҉σxιc亗꧂',
  'Sundarban Stalkers',
  'Nilgiri Nomads',
] as const

/** In the order of play, with the winner's score first. */
export const BRACKET_RESULTS: { winner: string; games: [number, number][] }[] = [
  { winner: 'Thar Vipers', games: [[13, 4]] },
  { winner: 'टीम शक्ति', games: [[14, 12]] },
  { winner: 'Sundarban Stalkers', games: [[13, 10]] },
  { winner: 'Konkan Krakens', games: [[13, 11]] },
  {
    winner: 'टीम शक्ति',
    games: [
      [13, 9],
      [8, 13],
      [13, 6],
    ],
  },
  { winner: 'Deccan Drifters', games: [[13, 7]] },
  { winner: 'Chai Clutch', games: [[13, 8]] },
]
