import { notifyLineups } from '#hosting/entries/index.ts'
import type { LockedStage } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { matchesPath } from '#rules/paths.ts'
import { isScrim } from '#rules/scrims.ts'
import { listSlots } from '../groups/index.ts'
export async function notifyGroups(
  ctx: Context,
  tx: Tx,
  { tournament, stage }: LockedStage,
  about: { groupId: Id<'group'> }[],
  text: Words,
  changed = true,
): Promise<void> {
  // A scrim's times were known all along.
  if (isScrim(tournament) && !changed) return
  const groupIds = new Set(about.map(({ groupId }) => groupId))
  const slots = await listSlots(tx, { tournamentId: tournament.id, stageId: stage.id })
  const playing = slots.filter(({ groupId, status }) => groupIds.has(groupId) && status === 'confirmed')
  const news = {
    kind: 'schedule',
    subject: changed ? msg('New times in {tournament}', { tournament: tournament.name }) : undefined,
    text,
    path: matchesPath(tournament.id),
  } as const
  await notifyLineups(ctx, tx, new Map(playing.map(({ entryId }) => [entryId, news])))
}
