import { Refusal } from '#contract/refusals.ts'
import { type Entry, getEntry, personNamedBy } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { invalidatePages, lockRunningTournament, type Stage, stagesOf } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { findFreeSlot } from '#play/draws/index.ts'
import { listGroups, listSlots } from '#play/groups/index.ts'
import { lockOpenStage, matchesOf } from '#play/matches/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { admit } from './admit.ts'
import { bringIn } from './seat-team.ts'

/** Takes back an entry that missed its check-in. Gives what that did. */
export function readmitEntry(ctx: Context, entryId: Id<'entry'>): Promise<Words[]> {
  return ctx.db.transact(async (tx) => {
    const { tournamentId } = await getEntry(tx, entryId)
    const tournament = await lockRunningTournament(tx, tournamentId)
    const entry = await getEntry(tx, entryId)
    const { name } = entry
    if (entry.status === 'confirmed' && entry.readmittedAt) return [msg('{team} is back already', { team: name })]
    if (entry.exit !== 'no_show') throw new Refusal('not_a_no_show', { name })
    const stages = await stagesOf(tx, tournamentId)
    const stage = stages.findLast(isDrawn)
    if (stage && stage.position > 1) throw new Refusal('first_stage_over', { name, stage: shownStageName(stage.name) })

    await logChange(
      ctx,
      tx,
      tournament,
      msg('Took {team} back after its missed check-in', { team: name }),
      personNamedBy(entry),
    )
    if (stage) return joinSmallestGroup(ctx, tx, stage, entry)
    const { effects } = await admit(ctx, tx, tournament, entry)
    await invalidatePages(ctx, tx, tournamentId, 'schedule')
    return [msg('{team} has a slot again, is checked in, and is told', { team: name }), ...effects]
  })
}

/** Of the groups that have played least. */
async function joinSmallestGroup(ctx: Context, tx: Tx, { id: stageId, tournamentId }: Stage, entry: Entry) {
  const locked = await lockOpenStage(tx, stageId)
  const groups = await listGroups(tx, { tournamentId, stageId })
  const teamsByGroup = groupBy(await listSlots(tx, { tournamentId, stageId }), ({ groupId }) => groupId)
  const scheduled = await matchesOf(tx, { stageId })
  const played = scheduled.filter(({ hasResult }) => hasResult)
  const playedByGroup = groupBy(played, ({ groupId }) => groupId)
  const sized = groups.map((group) => ({
    group,
    teams: teamsByGroup.get(group.id)?.length ?? 0,
    played: playedByGroup.get(group.id)?.length ?? 0,
  }))
  // Where pools rotate, the one group holds more than a lobby, and so does a round robin's.
  const holdsMore = groups.length === 1 || isHeadToHead(locked.stage)
  const withRoom = sized.filter(({ teams }) => holdsMore || teams < locked.tournament.lobbySize)
  withRoom.sort((a, b) => a.played - b.played || a.teams - b.teams)
  for (const { group } of withRoom) {
    const place = await findFreeSlot(tx, locked, group.id, ctx.clock())
    if (place) return bringIn({ ctx, tx, locked, group }, entry, place)
  }
  throw new Refusal('groups_full', { name: entry.name })
}
