import { eq, or, sql } from 'drizzle-orm'
import {
  type Entry,
  entries,
  entriesWhere,
  freeNameColumns,
  invalidatePasses,
  isInDraw,
  saveEntryName,
  unfinishedEntries,
} from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { series } from '#hosting/series/index.ts'
import { invalidatePages, lockTournament } from '#hosting/tournaments/index.ts'
import type { Team } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'

/** Gives a team's new name to its reserved slots, and to its entries that are not drawn. Needs the team's lock. */
export async function followTeamName(ctx: Context, tx: Tx, before: Team, name: string): Promise<void> {
  await renameReservations(tx, before.id, name)
  const theirs = or(eq(entries.teamId, before.id), eq(entries.reservedFor, before.id))
  for (const found of await unfinishedEntries(tx, sql`${theirs}`)) {
    const tournament = await lockTournament(tx, found.tournament.id)
    const [entry] = await entriesWhere(tx, tournament.id, eq(entries.id, found.entry.id))
    if (!entry || !followsTeam(entry, before.name) || (await isInDraw(tx, tournament, entry))) continue
    // A lapsed entry does not hold its name, and is given a free one if a late payment seats it.
    const isLapsed = entry.status === 'lapsed'
    const free = isLapsed ? { name } : await freeNameColumns(tx, tournament.id, name, entry.nameKey)
    if (free.name === entry.name) continue
    await saveEntryName(tx, entry, free.name)
    if (isLapsed) continue
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Renamed their team, so {entry} is now {name}', { entry: entry.name, name: free.name }),
    )
    await invalidatePasses(ctx, tx, [entry])
    await invalidatePages(ctx, tx, tournament.id, 'schedule')
  }
}

/** One that was typed or invited may have been given another name than its team's, on purpose. */
function followsTeam({ status, namedByStaff, hasPass, reservedFor, name }: Entry, teamName: string): boolean {
  if (namedByStaff || status === 'withdrawn' || status === 'disqualified') return false
  if (!hasPass || reservedFor) return true
  const withoutNumber = name.replace(/ \(\d+\)$/, '')
  return [name, withoutNumber].some((given) => plainName(given) === plainName(teamName))
}

/** A series cannot reserve one name twice, so there the slot keeps its old name. */
export async function renameReservations(tx: Tx, teamId: Id<'team'>, name: string): Promise<void> {
  const reserving = await tx
    .select()
    .from(series)
    .where(sql`${series.reserved} @> jsonb_build_array(jsonb_build_object('teamId', ${teamId}::text))`)
    .orderBy(series.id)
    .for('no key update')
  for (const { id, reserved } of reserving) {
    if (reserved.some((slot) => slot.teamId !== teamId && plainName(slot.name) === plainName(name))) continue
    const renamed = reserved.map((slot) => (slot.teamId === teamId ? { name, teamId } : slot))
    await tx.update(series).set({ reserved: renamed }).where(eq(series.id, id))
  }
}
