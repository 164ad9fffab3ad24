import { sql } from 'drizzle-orm'
import { notifyLineups } from '#hosting/entries/index.ts'
import type { News } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { otherSide, SIDES, type Side } from '#rules/duels/duel.ts'
import { duelName } from '#rules/duels/rounds.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { duelPath } from '#rules/paths.ts'
import type { InStage } from './duel-matches.ts'
import { duelsWhere, knownEntryIds, readNames, type StoredDuel } from './queries.ts'
import { duels } from './tables.ts'

/** What a sentence to one side of a duel is made of. */
export interface Telling<Duel> {
  duel: Duel
  side: Side
  tournament: string
  name: Words
  team: string
  opponent: string
}

/** Notifies the line-ups of these duels. A side for which there is no news is left out. */
export async function notifySides<Duel extends StoredDuel>(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: InStage,
  about: Duel[],
  newsOf: (telling: Telling<Duel>) => Omit<News, 'path'> | undefined,
): Promise<void> {
  if (about.length === 0) return
  const nameOf = await readNames(tx, about.flatMap(knownEntryIds))
  const news = new Map<Id<'entry'>, News>()
  for (const duel of about) {
    for (const side of SIDES) {
      const entryId = duel.entryIds[side]
      const names = { team: nameOf(entryId), opponent: nameOf(duel.entryIds[otherSide(side)]) }
      const item = newsOf({ ...names, duel, side, tournament: tournament.name, name: duelName(stage, duel) })
      if (entryId && item) news.set(entryId, { ...item, path: duelPath(duel.id) })
    }
  }
  await notifyLineups(ctx, tx, news)
}

/** Has the pages of these duels load again, and their teams' passes. Those who watch the whole bracket hear nothing. */
export function invalidateDuels(ctx: Context, tx: Tx, changed: Pick<StoredDuel, 'entryIds'>[]): Promise<void> {
  return ctx.events.publish(tx, 'entry', [...new Set(changed.flatMap(knownEntryIds))])
}

/** The same for the duels that these matches belong to, if any do. */
export async function invalidateDuelsOf(ctx: Context, tx: Tx, moved: { id: Id<'match'> }[]): Promise<void> {
  const matchIds = moved.map(({ id }) => id)
  const changed = await duelsWhere(tx, sql`${duels.matchId} = any(${sql.param(matchIds)})`)
  if (changed.length > 0) await invalidateDuels(ctx, tx, changed)
}
