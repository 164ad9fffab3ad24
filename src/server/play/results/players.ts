import { and, eq, inArray, isNotNull } from 'drizzle-orm'
import { lineupsOf, withAccountsOnly } from '#hosting/entries/index.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import { users } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { sumOfKills } from '#rules/results.ts'
import { listSlots } from '../groups/index.ts'
import { findByName } from './reassign-kills.ts'
import { finishes, type ResultRow } from './tables.ts'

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
  return ({ players }: WithPlayers) =>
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

/** The players of a stage by their kills. Those of an entry that is disqualified or has left are left out. */
export async function topPlayers(db: Db, { id: stageId, tournamentId }: Stage) {
  const rows = await postedPlayers(db, stageId)
  if (rows.length === 0) return []
  const slots = await listSlots(db, { tournamentId, stageId })
  const playing = slots.filter(({ status }) => status !== 'disqualified')
  const teams = new Map<Id<'entry'>, string>(playing.map(({ entryId, name }) => [entryId, name]))
  const lines = rows
    .filter(({ entryId }) => teams.has(entryId))
    .flatMap((row) => row.players.map((player) => ({ ...player, entryId: row.entryId })))
  const byPlayer = groupBy(lines, ({ entryId, userId, name }) => `${entryId} ${userId ?? foldName(name)}`)
  return [...byPlayer.values()]
    .map((own) => ({ ...own[0], team: teams.get(own[0].entryId) ?? '', kills: sumOfKills(own) }))
    .sort((a, b) => b.kills - a.kills || a.name.localeCompare(b.name))
}
