import { and, inArray, lt } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { lineupsOf } from '#hosting/entries/index.ts'
import { getTournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { assignTeams } from '#rules/screens/assign-teams.ts'
import { creditPlayers } from '#rules/screens/credit-players.ts'
import { mergePages, type Page } from '#rules/screens/merge-pages.ts'
import { getMatch, participantsOf } from '../matches/index.ts'
import { namesInResults } from '../results/index.ts'
import { isWaiting, pageReadings } from './tables.ts'

type Reading = Parsed<'GET /matches/:id/reading'>

/** A team that has no line-up is known by the players whom a referee has once given to it. */
async function knownTeams(db: Db, matchId: Id<'match'>) {
  const lobby = await participantsOf(db, matchId)
  const entryIds = lobby.map(({ entryId }) => entryId)
  const lineups = await lineupsOf(db, entryIds)
  const entered = lineups.map(({ entryId, inGameName }) => ({ entryId, name: inGameName }))
  const everyone = [...entered, ...(await namesInResults(db, entryIds))]
  return lobby.map(({ entryId, name }) => {
    const own = everyone.filter((player) => player.entryId === entryId)
    return { entryId, name, players: [...new Set(own.map((player) => player.name))] }
  })
}

async function findProgress(db: Db, hashes: string[]): Promise<Pick<Reading, 'waiting' | 'ahead'>> {
  const waiting = await db
    .select({ queuedAt: pageReadings.queuedAt })
    .from(pageReadings)
    .where(and(inArray(pageReadings.hash, hashes), isWaiting))
    .orderBy(pageReadings.queuedAt)
  const [next] = waiting
  const ahead = next ? await db.$count(pageReadings, and(isWaiting, lt(pageReadings.queuedAt, next.queuedAt))) : 0
  return { waiting: waiting.length, ahead }
}

export async function readingOf(db: Db, matchId: Id<'match'>, hashes: string[]): Promise<Reading> {
  const progress = await findProgress(db, hashes)
  if (progress.waiting > 0) return { ...progress, rows: [], notices: [], missingPlaces: [] }

  const stored = await db.select().from(pageReadings).where(inArray(pageReadings.hash, hashes))
  const pages = hashes.map((hash): Page => {
    const reading = stored.find((reading) => reading.hash === hash)
    return reading?.cards ?? reading?.fault ?? 'notRead'
  })
  const { tournamentId } = await getMatch(db, matchId)
  const { teamSize } = await getTournament(db, tournamentId)
  const { rows, ...remarks } = mergePages(pages, teamSize)
  const assignments = assignTeams(rows, await knownTeams(db, matchId))
  const matched = rows.map((row, index) => {
    const { team, doubt: teamDoubt = null } = assignments[index] ?? {}
    return {
      ...row,
      entryId: team?.entryId ?? null,
      teamDoubt,
      players: creditPlayers(row.players, team?.players ?? []),
    }
  })
  return { ...progress, ...remarks, rows: matched }
}
