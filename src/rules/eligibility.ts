import { type Game, type Mode, type ProfileGame, type TEAM_ROLES, TEAM_STARTERS } from './games.ts'
import { ID_KINDS } from './player-ids.ts'

export type Role = (typeof TEAM_ROLES)[number]

export interface Player {
  userId: string
  gameUid: string | null
}

interface Roster<Member> {
  game: ProfileGame
  members: readonly (Member & { role: Role })[]
}

interface LineupTerms {
  game: Game
  mode: Mode
  teamSize: number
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
  | 'riot_id_unfit'
  | 'uid_twice'

/**
 * The players a team would field, those who start first and then the substitutes, or why it cannot field them.
 * Without a `chosen` list the starters play, with the first of the bench where a side is larger than the game's teams
 * start. A squad always has its leader; a duo can be any two.
 */
export function chooseLineup<Member extends Player>(
  team: Roster<Member>,
  chosen: readonly string[] | undefined,
  terms: LineupTerms,
): Member[] | LineupRefusal {
  if (team.game !== terms.game) return 'wrong_game'
  const ids = (members: Roster<Member>['members']) => members.map((member) => member.userId)
  const starters = ids(team.members.filter((member) => member.role !== 'bench'))
  if (!chosen && starters.length > terms.teamSize) return 'lineup_needed'

  const leader = terms.mode === 'squad' ? ids(team.members.filter((member) => member.role === 'teamLeader')) : []
  const needsBench = terms.teamSize > TEAM_STARTERS[team.game]
  const bench = needsBench ? ids(team.members.filter((member) => member.role === 'bench')) : []
  const usual = [...starters, ...bench].slice(0, terms.teamSize)
  const wanted = [...new Set([...leader, ...(chosen ?? usual)])]
  const lineup = wanted.flatMap((userId) => team.members.filter((member) => member.userId === userId))
  if (lineup.length < wanted.length) return 'lineup_not_in_team'
  return whyNotEligible(lineup, terms) ?? lineup
}

export function whyNotEligible(lineup: readonly Player[], terms: LineupTerms): LineupRefusal | undefined {
  const size = terms.teamSize
  if (lineup.length < size) return 'not_enough_members'
  if (lineup.length > size + terms.substitutes) return 'lineup_too_large'
  if (lineup.some((player) => !player.gameUid)) {
    return terms.mode === 'solo' ? 'game_details_missing' : 'member_game_details_missing'
  }
  // A profile's tagline has always been free text, so the id that it makes may be none.
  const isRiotId = ({ gameUid }: Player) => ID_KINDS.riotId.pattern.test(gameUid ?? '')
  if (terms.game === 'VALORANT' && !lineup.every(isRiotId)) return 'riot_id_unfit'
  if (new Set(lineup.map((player) => player.gameUid)).size < lineup.length) return 'uid_twice'
}
