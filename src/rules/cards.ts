import type { Role } from './eligibility.ts'
import { GAMES, type Game, PROFILE_GAMES, type ProfileGame, ROLE_NAMES } from './games.ts'
import { joined, msg, type Words } from './messages.ts'
import { skillLevelName } from './skill-levels.ts'

export const CARD_THEMES = ['BLUE', 'Reyna', 'KATANA', 'FROSEN', 'FAMILY', 'WHITE'] as const
export const CARD_MODES = ['dark', 'light'] as const

export type CardTheme = (typeof CARD_THEMES)[number]
export type CardMode = (typeof CARD_MODES)[number]

type Fact = [label: string, value: string]

type Say = (words: Words) => string

/** All that is on an esports card, in its reader's language. */
export interface Card {
  theme: CardTheme
  mode: CardMode
  name: string
  picture: { kind: 'avatar' | 'logo'; name: string | null; url: string | null }
  caption: string
  tagline: string
  /** Earned in results posted here. At most three. */
  earned: Fact[]
  /** At most four. */
  facts: Fact[]
  footnote: string
  /** What to write for each name where none of its letters can be drawn. */
  standIns: [name: string | null, standIn: string | null][]
}

interface Owner {
  cardTheme: CardTheme
  cardMode: CardMode
  tagline: string | null
  career: { games: Record<Figure, number>[] }
}

/** The proudest first. */
const FIGURES = [
  { figure: 'titles', one: msg('Title##won'), many: msg('Titles##won') },
  { figure: 'wins', one: msg('Win'), many: msg('Wins') },
  { figure: 'matches', one: msg('Match'), many: msg('Matches') },
  { figure: 'tournaments', one: msg('Event'), many: msg('Events') },
] as const

type Figure = (typeof FIGURES)[number]['figure']

/** Nobody posts a card that says "0 wins", and a tournament can be won without winning a match. */
function earnedIn({ games }: Owner['career'], say: Say): Fact[] {
  const earned = FIGURES.flatMap(({ figure, one, many }): Fact[] => {
    const total = games.reduce((sum, game) => sum + game[figure], 0)
    return total === 0 ? [] : [[say(total === 1 ? one : many), total.toLocaleString('en-IN')]]
  })
  return earned.slice(0, 3)
}

function commonTo({ cardTheme, cardMode, tagline, career }: Owner, say: Say) {
  return { theme: cardTheme, mode: cardMode, tagline: tagline ?? '', earned: earnedIn(career, say) }
}

export interface CardPlayer extends Owner {
  username: string | null
  assembleId: string
  avatarUrl: string | null
  skillLevel: string | null
  games: { gameType: ProfileGame; rank: string }[]
}

/** As many as a card has room for. */
const MOST_FACTS = 4

export function playerCard(player: CardPlayer, say: Say): Card {
  const { username, assembleId, avatarUrl, skillLevel, games } = player
  const ranked = games.filter(({ rank }) => rank)
  return {
    ...commonTo(player, say),
    name: username ?? say(msg('Player')),
    picture: { kind: 'avatar', name: username, url: avatarUrl },
    caption: say(joined([assembleId, skillLevel && skillLevelName(skillLevel)], ' · ')),
    facts: PROFILE_GAMES.flatMap((game) =>
      games
        .filter(({ gameType }) => gameType === game)
        .map(({ rank }): Fact => [GAMES[game].name, rank || say(msg('No rank yet'))]),
    ).slice(0, MOST_FACTS),
    footnote: ranked.length > 0 ? say(msg('Ranks are self-reported')) : '',
    standIns: [[username, assembleId]],
  }
}

interface CardTeam extends Owner {
  teamName: string
  teamForWhichGame: Game
  logoUrl: string
  players: { role: Role; username: string | null; assembleId: string | null }[]
}

export function teamCard(team: CardTeam, say: Say): Card {
  const { teamName, teamForWhichGame, logoUrl, players } = team
  return {
    ...commonTo(team, say),
    name: teamName,
    picture: { kind: 'logo', name: teamName, url: logoUrl },
    caption: say(msg('{game} team', { game: GAMES[teamForWhichGame].name })),
    facts: players
      .filter(({ role }) => role !== 'bench')
      .map(({ role, username }) => [say(ROLE_NAMES[role]), username ?? say(msg('Player'))]),
    footnote: say(msg('{count, plural, one {# player} other {# players}}', { count: players.length })),
    standIns: [
      [teamName, say(msg('Our squad'))],
      ...players.map(({ username, assembleId }): Card['standIns'][number] => [username, assembleId]),
    ],
  }
}
