import { and, eq, inArray, isNotNull } from 'drizzle-orm'
import { lineupsOf, withAccountsOnly } from '#hosting/entries/index.ts'
import { users } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { findByName } from './reassign-kills.ts'
import { finishes, type PlayerKills, type ResultRow } from './tables.ts'

type WithPlayers = Pick<ResultRow, 'entryId'> & { players?: ResultRow['players'] | null }

async function lineupsIn(db: Db, rows: WithPlayers[]) {
  const entryIds = [...new Set(rows.filter(({ players }) => players?.length).map(({ entryId }) => entryId))]
  const found = []
  for (const ids of inBatches(entryIds)) found.push(...(await lineupsOf(db, ids)))
  return groupBy(found, ({ entryId }) => entryId)
}

/** Puts accounts in place of the names that are those of the line-up. */
export async function withAccounts(db: Db, rows: ResultRow[]): Promise<ResultRow[]> {
  const lineups = await lineupsIn(db, rows)
  return rows.map(({ players, ...row }) => {
    const lineup = lineups.get(row.entryId) ?? []
    const known = players?.map(({ name = '', kills }) => {
      const player = findByName(lineup, name)
      return player?.userId ? { userId: player.userId, kills } : { name, kills }
    })
    return known?.length ? { ...row, players: known } : row
  })
}

/** Gives the players of a row their names again. One who has since left the line-up goes by their username. */
export async function playerNamer(db: Db, rows: WithPlayers[]) {
  const lineups = await lineupsIn(db, rows)
  const names = new Map<string | undefined, string | null>()
  for (const { userId, inGameName } of withAccountsOnly([...lineups.values()].flat())) names.set(userId, inGameName)
  const gone = new Set<Id<'user'>>()
  for (const { userId } of rows.flatMap(({ players }) => players ?? [])) {
    if (userId && !names.has(userId)) gone.add(userId)
  }
  for (const ids of inBatches([...gone])) {
    const accounts = await db.select().from(users).where(inArray(users.id, ids))
    for (const { id, username } of accounts) names.set(id, username)
  }
  return <Player extends PlayerKills>({ players }: { players?: Player[] | null }) =>
    (players ?? []).map((player) => ({ ...player, name: player.name ?? names.get(player.userId) ?? 'Deleted player' }))
}

/** The rows of a stage's results that give players' kills. */
export async function postedPlayers(db: Db, stageId: Id<'stage'>) {
  const rows = await db
    .select()
    .from(finishes)
    .where(and(eq(finishes.stageId, stageId), isNotNull(finishes.players)))
  const namePlayers = await playerNamer(db, rows)
  return rows.map((row) => ({ ...row, players: namePlayers(row) }))
}

/** The names under which each of these entries' players have been given kills, in any match. */
export async function namesInResults(db: Db, entryIds: Id<'entry'>[]) {
  const rows = await db
    .select()
    .from(finishes)
    .where(and(inArray(finishes.entryId, entryIds), isNotNull(finishes.players)))
  return rows.flatMap(({ entryId, players }) => (players ?? []).flatMap(({ name }) => (name ? { entryId, name } : [])))
}
