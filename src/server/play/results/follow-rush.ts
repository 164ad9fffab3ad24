import { and, eq, inArray } from 'drizzle-orm'
import { notifyLineups } from '#hosting/entries/index.ts'
import type { LockedStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { matchesPath } from '#rules/paths.ts'
import { matches } from '../matches/index.ts'
import { outcomesOf } from './qualifiers.ts'

/**
 * Calls off the matches after the one that won a champion rush, and brings them back if the win is lost. The caller
 * tells the group's pages.
 */
export async function followRush(ctx: Context, tx: Tx, { tournament, stage }: LockedStage, groupId: Id<'group'>) {
  if (!stage.rushPoints) return
  const [outcome] = await outcomesOf(tx, tournament, stage, [groupId])
  if (!outcome) return
  const { rush, rows, matches: scheduled } = outcome
  const afterTheWin = rush ? scheduled.slice(scheduled.findIndex(({ id }) => id === rush.matchId) + 1) : []
  const needlessIds = afterTheWin.filter(({ hasResult }) => !hasResult).map(({ id }) => id)
  const hadCalledOff = scheduled.some(({ calledOff }) => calledOff)
  await tx
    .update(matches)
    .set({ calledOff: inArray(matches.id, needlessIds) })
    .where(and(eq(matches.groupId, groupId), eq(matches.hasResult, false)))
  const callsOff = needlessIds.length > 0
  if (callsOff === hadCalledOff) return

  const champion = rows.find(({ entryId }) => entryId === rush?.entryId)
  const text = callsOff
    ? `${tournament.name}: ${champion?.name} has won the champion rush, so the other matches will not be played`
    : `${tournament.name}: the matches that were called off will be played after all`
  const news = { kind: 'schedule', text, path: matchesPath(tournament.id) } as const
  const playing = rows.filter(({ status }) => status === 'confirmed')
  await notifyLineups(ctx, tx, new Map(playing.map(({ entryId }) => [entryId, news])))
}
