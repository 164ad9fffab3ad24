import { type Game, LINEUP_SIZE, type Mode, type TEAM_ROLES } from './games.ts'

export type Role = (typeof TEAM_ROLES)[number]

export interface Player {
  userId: string
  gameUid: string | null
}

interface Roster<Member> {
  game: Game
  members: readonly (Member & { role: Role })[]
}

interface LineupTerms {
  game: Game
  mode: Mode
  substitutes: number
}

export type LineupRefusal =
  | 'wrong_game'
  | 'not_enough_members'
  | 'lineup_needed'
  | 'lineup_too_large'
  | 'lineup_not_in_team'
  | 'game_details_missing'
  | 'member_game_details_missing'
  | 'uid_twice'

/**
 * The players a team would field, those who start first and then the substitutes, or why it cannot field them.
 * Without a `chosen` list the starters play. A squad always has its leader; a duo can be any two.
 */
export function chooseLineup<Member extends Player>(
  team: Roster<Member>,
  chosen: readonly string[] | undefined,
  terms: LineupTerms,
): Member[] | LineupRefusal {
  if (team.game !== terms.game) return 'wrong_game'
  const ids = (members: Roster<Member>['members']) => members.map((member) => member.userId)
  const starters = ids(team.members.filter((member) => member.role !== 'bench'))
  if (!chosen && starters.length > LINEUP_SIZE[terms.mode]) return 'lineup_needed'

  const leader = terms.mode === 'squad' ? ids(team.members.filter((member) => member.role === 'teamLeader')) : []
  const wanted = [...new Set([...leader, ...(chosen ?? starters)])]
  const lineup = wanted.flatMap((userId) => team.members.filter((member) => member.userId === userId))
  if (lineup.length < wanted.length) return 'lineup_not_in_team'
  return whyNotEligible(lineup, terms) ?? lineup
}

export function whyNotEligible(lineup: readonly Player[], terms: Omit<LineupTerms, 'game'>): LineupRefusal | undefined {
  const size = LINEUP_SIZE[terms.mode]
  if (lineup.length < size) return 'not_enough_members'
  if (lineup.length > size + terms.substitutes) return 'lineup_too_large'
  if (lineup.some((player) => !player.gameUid)) {
    return terms.mode === 'solo' ? 'game_details_missing' : 'member_game_details_missing'
  }
  if (new Set(lineup.map((player) => player.gameUid)).size < lineup.length) return 'uid_twice'
}
