import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { computeStandings, movementSince } from '#rules/standings.ts'
import { getGroup, slotList } from '../groups/index.ts'
import { getMatch } from '../matches/index.ts'
import { getPublishedTournament, stagesOf } from '../tournaments/index.ts'
import { playedMatches } from './queries.ts'

export type Scope = Omit<Parsed<'GET /tournaments/:id/standings', 'query'>, 'limit' | 'cursor' | 'search'>
export type Table = Omit<Parsed<'GET /tournaments/:id/standings'>, 'nextCursor'>

export async function computeTable(db: Db, tournamentId: Id<'tournament'>, asked: Scope): Promise<Table> {
  const { scoring } = await getPublishedTournament(db, tournamentId)
  const { stage, groupId } = await resolveScope(db, tournamentId, asked)
  if (!stage) return { stageId: null, matchesPlayed: 0, qualifying: null, total: 0, rows: [] }

  const scope = { tournamentId, stageId: stage.id, groupId, matchId: asked.matchId }
  const lobby = await slotList(db, scope)
  const played = await playedMatches(db, scope)
  const results = played.map((match) => match.finishes)
  const everyone = computeStandings(lobby, results, scoring)
  const rows = asked.matchId ? everyone.filter((row) => row.matches > 0) : everyone

  // Groups play side by side, so "before the latest match" leaves out the latest of each.
  const latest = new Set([...groupBy(played, (match) => match.groupId).values()].map((matches) => matches.at(-1)))
  const earlier = played.filter((match) => !latest.has(match)).map((match) => match.finishes)
  const movement = movementSince(computeStandings(lobby, earlier, scoring), rows)
  const logos = new Map(lobby.map(({ entryId, logoUrl }) => [entryId, logoUrl]))
  const oneGroup = new Set(lobby.map((slot) => slot.groupId)).size === 1

  return {
    stageId: stage.id,
    matchesPlayed: played.length,
    qualifying: oneGroup && !asked.matchId ? stage.advancePerGroup : null,
    total: rows.length,
    rows: rows.map((row) => ({
      ...row,
      movement: movement.get(row.entryId) ?? 0,
      logoUrl: logos.get(row.entryId) ?? null,
    })),
  }
}

/** Fills in the parents of the narrowest id given, and checks that every id given agrees with them. */
async function resolveScope(db: Db, tournamentId: Id<'tournament'>, asked: Scope) {
  const match = asked.matchId ? await getMatch(db, asked.matchId, tournamentId) : undefined
  const groupId = asked.groupId ?? match?.groupId
  const group = groupId ? await getGroup(db, groupId, tournamentId) : undefined
  const stageId = asked.stageId ?? group?.stageId
  const stages = await stagesOf(db, tournamentId)
  const stage = stages.findLast(({ id, drawSeed }) => (stageId ? id === stageId : drawSeed))

  if (stageId && !stage) throw new Refusal('not_found', { thing: 'stage' })
  if (group && group.stageId !== stageId) throw new Refusal('not_found', { thing: 'group in that stage' })
  if (match && match.groupId !== groupId) throw new Refusal('not_found', { thing: 'match in that group' })
  return { stage, groupId }
}
