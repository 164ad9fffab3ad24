import { and, eq, inArray, isNotNull, ne } from 'drizzle-orm'
import { entries } from '#hosting/entries/index.ts'
import type { Stage } from '#hosting/tournaments/index.ts'
import { type Context, oncePerSite } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'
import { sumOfKills, withMostKills } from '#rules/results.ts'
import { slots, stillInSlot } from '../groups/index.ts'
import { matches } from '../matches/index.ts'
import { keptByGroup } from './kept-by-group.ts'
import { playerNamer } from './players.ts'
import { finishes } from './tables.ts'

const LEADERS = 20

type Killer = Awaited<ReturnType<typeof killsByPlayer>>[number]

/** Those of an entry that is disqualified or has left are left out. One who has an account has no name yet. */
async function killsByPlayer(db: Db, stageId: Id<'stage'>, groupIds?: Id<'group'>[]) {
  const inGroups = groupIds ? inArray(matches.groupId, groupIds) : eq(matches.stageId, stageId)
  const rows = await db
    .select({
      groupId: matches.groupId,
      entryId: entries.id,
      team: entries.name,
      logoUrl: entries.logoUrl,
      players: finishes.players,
    })
    .from(matches)
    .innerJoin(finishes, eq(finishes.matchId, matches.id))
    .innerJoin(slots, and(eq(slots.stageId, finishes.stageId), eq(slots.entryId, finishes.entryId)))
    .innerJoin(entries, eq(entries.id, finishes.entryId))
    .where(and(inGroups, isNotNull(finishes.players), stillInSlot, ne(entries.status, 'disqualified')))
    .orderBy(matches.sequence)
  const lines = rows.flatMap(({ players, ...team }) => players?.map((player) => ({ ...team, ...player })) ?? [])
  const byPlayer = groupBy(lines, ({ entryId, userId, name = '' }) => `${entryId} ${userId ?? foldName(name)}`)
  return [...byPlayer.values()].map((own) => ({ ...own[0], kills: sumOfKills(own) }))
}

async function namedInOrder(db: Db, killers: Killer[]) {
  const asRows = killers.map((killer) => ({ entryId: killer.entryId, players: [killer] }))
  const namePlayers = await playerNamer(db, asRows)
  const named = asRows.flatMap(namePlayers)
  return named.sort((a, b) => b.kills - a.kills || a.name.localeCompare(b.name) || a.entryId.localeCompare(b.entryId))
}

/** Every player of a stage, by their kills. */
export async function topPlayers(db: Db, stage: Stage) {
  return namedInOrder(db, await killsByPlayer(db, stage.id))
}

const keptLeaders = oncePerSite((ctx) =>
  keptByGroup(ctx, 'leaders', async ({ groups }, stage, groupIds) => {
    const byGroup = groupBy(await killsByPlayer(ctx.db, stage.id, groupIds), ({ groupId }) => groupId)
    const ids = groupIds ?? [...groups.values()].filter(({ stageId }) => stageId === stage.id).map(({ id }) => id)
    return new Map(
      ids.map((id) => {
        const killers = byGroup.get(id) ?? []
        return [id, { leaders: withMostKills(killers, LEADERS), kills: sumOfKills(killers) }]
      }),
    )
  }),
)

/**
 * The first 20 of `topPlayers`, in a drawn stage or one of its groups, and how many kills are known by player there. Names
 * are read each time, since a line-up can change without its table.
 */
export async function leadingPlayers(ctx: Context, stage: Stage, groupId?: Id<'group'>) {
  const byGroup = await keptLeaders(ctx)(stage)
  const parts = [...byGroup].filter(([id]) => !groupId || id === groupId).map(([, part]) => part)
  const ofGroups = parts.flatMap(({ leaders }) => leaders)
  const players = await namedInOrder(ctx.db, withMostKills(ofGroups, LEADERS))
  return { players: players.slice(0, LEADERS), knownKills: sumOfKills(parts) }
}
