import { msg, type Words } from '../messages.ts'
import { bestPairs } from './best-pairs.ts'
import type { ScreenRow } from './cards.ts'
import { likeness, scoreNames, shapeOf } from './likeness.ts'

// A result screen names players and no team. So each card goes to the team whose players it shows, as one best
// assignment over the lobby: a name that two teams nearly share is then settled by the names beside it.

export interface KnownTeam {
  name: string
  /** Its line-up, and whoever has played for it before. */
  players: readonly string[]
}

export interface Assignment<Team> {
  team: Team
  /** Why it may be another team's card. */
  doubt: Words | null
}

type Shown = Pick<ScreenRow, 'players' | 'teamName'>

/** A score counts about 1 for each name that is recognised. */
const TEAM_NAME_WEIGHT = 2
const LEAST_SURE = { alone: 0.8, inTeam: 1.4 }
const LEAST_LEAD = { alone: 0.1, inTeam: 0.6 }

function scoreOf(card: { title: string; players: string[] }, team: { title: string; players: string[] }): number {
  const scores = scoreNames(card.players, team.players)
  const paired = bestPairs(scores).map((own, read) => (own === undefined ? 0 : (scores[read]?.[own] ?? 0)))
  const ofPlayers = paired.reduce((sum, score) => sum + score, 0)
  const ofTitle = likeness(card.title, team.title)
  // Half of all teams end in "Esports", so a name that is merely alike says nothing.
  return ofPlayers + (ofTitle > 0.9 ? TEAM_NAME_WEIGHT : 0)
}

/** One item for each row, in order. It is undefined where no team is left that has any of the row's players. */
export function assignTeams<Team extends KnownTeam>(rows: readonly Shown[], teams: readonly Team[]) {
  const cards = rows.map(({ teamName, players }) => ({
    title: shapeOf(teamName ?? ''),
    players: players.map(({ name }) => shapeOf(name)),
  }))
  const lineups = teams.map(({ name, players }) => ({
    title: shapeOf(name),
    // A solo entry that was only named goes by that name.
    players: (players.length > 0 ? players : [name]).map(shapeOf),
  }))
  const scores = cards.map((card) => lineups.map((lineup) => scoreOf(card, lineup)))

  return bestPairs(scores).map((chosen, row): Assignment<Team> | undefined => {
    const team = chosen === undefined ? undefined : teams[chosen]
    if (chosen === undefined || !team) return undefined
    const own = scores[row] ?? []
    const score = own[chosen] ?? 0
    const size = cards[row]?.players.length === 1 ? 'alone' : 'inTeam'
    const rival = teams.find((other, index) => other !== team && (own[index] ?? 0) > score - LEAST_LEAD[size])
    if (score < LEAST_SURE[size])
      return { team, doubt: msg('Few of these names are known as players of {team}.', { team: team.name }) }
    return { team, doubt: rival ? msg('These names fit {team} too.', { team: rival.name }) : null }
  })
}
