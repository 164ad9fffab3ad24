import { eq, sql } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { moveDelays, moveRounds } from '#play/brackets/index.ts'
import {
  type Match,
  matches,
  matchesOf,
  mayHaveBeenPlayed,
  refuseOverlap,
  releaseTimeOf,
  scheduleDoubts,
} from '#play/matches/index.ts'
import { movedAlong } from '#rules/clocks.ts'
import { msg, type Words } from '#rules/messages.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { isDrawn } from '#rules/stages.ts'
import { changesAny, type Revision, type Sentences } from './revision.ts'

/**
 * Moves the unplayed matches with the start, if asked to. Their rooms, alerts and calendars are read from their times,
 * so those follow. `lastStart` is that of the last match which moved.
 */
export async function followWithMatches(
  ctx: Context,
  tx: Tx,
  revision: Revision,
  moveMatches: boolean,
): Promise<Sentences & { lastStart?: Date }> {
  const { before, after, changed } = revision
  const changes: Words[] = []
  const consequences: Words[] = []
  const stage = revision.stagesBefore.findLast(isDrawn)
  if (!stage || !changesAny(revision, 'startsAt', 'roomReleaseMinutes')) return { changes, consequences }
  const scheduled = await matchesOf(tx, { stageId: stage.id })
  const unplayed = scheduled.filter(isUnplayed)
  if (unplayed.length === 0) return { changes, consequences }

  const moves = changed.has('startsAt') && moveMatches
  const retimed = moves ? unplayed.map((match) => movedWithStart(match, revision)) : unplayed
  if (moves) {
    await saveTimes(tx, retimed)
    await moveRounds(tx, stage, (start) => movedAlong(start, before.startsAt, after.startsAt, after.timeZone))
    await moveDelays(tx, stage, before.startsAt, after.startsAt)
    await refuseOverlap(tx, { stageId: stage.id })
    changes.push(
      after.headToHead
        ? msg('Duels that have not been played move with the start')
        : msg('Matches that have not been played move with the start'),
    )
    consequences.push(
      after.headToHead
        ? msg('This moves {count, plural, one {# duel} other {# duels}} of {stage}', {
            count: unplayed.length,
            stage: shownStageName(stage.name),
          })
        : msg('This moves {count, plural, one {# match} other {# matches}} of {stage}, and the release of every room', {
            count: unplayed.length,
            stage: shownStageName(stage.name),
          }),
    )
    const inStage = { tournament: after, stages: revision.stagesBefore, stage }
    consequences.push(...(await scheduleDoubts(ctx, tx, inStage, retimed)))
  } else if (changed.has('startsAt')) {
    changes.push(msg('The matches keep their times'))
    consequences.push(
      msg('This does not move {count, plural, one {# match} other {# matches}} of {stage}', {
        count: unplayed.length,
        stage: shownStageName(stage.name),
      }),
    )
  }

  const now = ctx.clock()
  const begun = unplayed.filter((match) => mayHaveBeenPlayed(match, now)).length
  if (moves && begun > 0) {
    consequences.push(
      msg(
        'That includes {begun, plural, one {# match} other {# matches}} already begun. Post the result of any that was played first',
        { begun },
      ),
    )
  }
  const outBefore = unplayed.filter((match) => match.sealedRoom && releaseTimeOf(match, before) <= now).length
  const outAfter = retimed.filter((match) => match.sealedRoom && releaseTimeOf(match, after) <= now).length
  const rooms = Math.abs(outAfter - outBefore)
  if (outAfter > outBefore)
    consequences.push(msg('This releases {rooms, plural, one {# room} other {# rooms}} at once', { rooms }))
  if (outAfter < outBefore)
    consequences.push(
      msg('This hides {rooms, plural, one {# room} other {# rooms}} that the players could already see', { rooms }),
    )
  return { changes, consequences, lastStart: moves ? retimed.at(-1)?.startsAt : undefined }
}

/** A release time of its own stays as long before the start. */
function movedWithStart(match: Match, { before, after }: Revision): Match {
  const startsAt = movedAlong(match.startsAt, before.startsAt, after.startsAt, after.timeZone)
  const movedBy = startsAt.getTime() - match.startsAt.getTime()
  return { ...match, startsAt, releaseAt: match.releaseAt && new Date(match.releaseAt.getTime() + movedBy) }
}

/** In one statement, since a stage can have thousands. */
async function saveTimes(tx: Tx, moved: Match[]): Promise<void> {
  const rows = JSON.stringify(
    moved.map(({ id, startsAt, releaseAt }) => ({ id, starts: startsAt, release: releaseAt })),
  )
  await tx
    .update(matches)
    .set({ startsAt: sql`moved.starts`, releaseAt: sql`moved.release` })
    .from(sql`json_to_recordset(${rows}::text::json) as moved (id uuid, starts timestamptz, release timestamptz)`)
    .where(eq(matches.id, sql`moved.id`))
}
