import { eq, inArray } from 'drizzle-orm'
import { notifyLineups } from '#hosting/entries/index.ts'
import type { LockedStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import { matches } from '../matches/index.ts'
import { type Outcome, outcomesOf } from './qualifiers.ts'

function matchesAfterTheWin({ rush, matches: scheduled }: Outcome) {
  return rush ? scheduled.slice(scheduled.findIndex(({ id }) => id === rush.matchId) + 1) : []
}

/**
 * Calls off the matches after the one that won a champion rush, and brings them back if the win is lost. One that was
 * on in spite of the win, such as a play-off, stays on. The caller tells the group's pages.
 */
export async function followRush(ctx: Context, tx: Tx, { tournament }: LockedStage, before: Outcome, after: Outcome) {
  if (!before.rush && !after.rush) return
  const { group, rush, rows, matches: scheduled } = after
  const keptOn = matchesAfterTheWin(before).filter(({ calledOff }) => !calledOff)
  const keptOnIds = new Set(keptOn.map(({ id }) => id))
  const needless = matchesAfterTheWin(after).filter(({ id }) => !keptOnIds.has(id))
  const needlessIds = needless.map(({ id }) => id)
  await tx
    .update(matches)
    .set({ calledOff: inArray(matches.id, needlessIds) })
    .where(eq(matches.groupId, group.id))
  const callsOff = needless.some(({ hasResult }) => !hasResult)
  const hadCalledOff = scheduled.some(({ calledOff, hasResult }) => calledOff && !hasResult)
  if (callsOff === hadCalledOff) return

  const champion = rows.find(({ entryId }) => entryId === rush?.entryId)
  const text = callsOff
    ? msg('{tournament}: {team} has won the champion rush, so the other matches will not be played', {
        tournament: tournament.name,
        team: champion?.name ?? '',
      })
    : msg('{tournament}: the matches that were called off will be played after all', { tournament: tournament.name })
  const news = { kind: 'schedule', text, path: matchesPath(tournament.id) } as const
  const playing = rows.filter(({ status, withdrawn }) => status === 'confirmed' && !withdrawn)
  await notifyLineups(ctx, tx, new Map(playing.map(({ entryId }) => [entryId, news])))
}

/** Makes a change to a group's teams or to its order of play, either of which can decide a champion rush anew. */
export async function followingRush<T>(
  ctx: Context,
  tx: Tx,
  locked: LockedStage,
  groupId: Id<'group'>,
  change: () => Promise<T>,
): Promise<T> {
  const { tournament, stage } = locked
  if (!stage.rushPoints) return change()
  const [before] = await outcomesOf(tx, tournament, stage, [groupId])
  const result = await change()
  const [after] = await outcomesOf(tx, tournament, stage, [groupId])
  if (before && after) await followRush(ctx, tx, locked, before, after)
  return result
}
