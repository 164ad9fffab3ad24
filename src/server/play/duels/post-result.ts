import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { requireImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import {
  type DuelResult,
  forBoth,
  isOpen,
  otherSide,
  type RefereeCall,
  type Side,
  wasPlayed,
} from '#rules/duels/duel.ts'
import { findScoreFault, isSameResult } from '#rules/duels/score.ts'
import { hasSameEntries } from '#rules/duels/settle.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { notifySides, type Report, type StoredDuel } from '../brackets/index.ts'
import { resultOf } from '../results/index.ts'
import { decideDuel } from './decide.ts'
import { actOnDuel, type LockedDuel, matchOf, requireInTurn, startNow, updateDuel } from './lock-duel.ts'
import { setRefereeCall, timeToAnswer } from './referee-calls.ts'
import { type Asker, requireCaptain, requireStaff } from './viewer.ts'

type Given = Parsed<'PUT /duels/:id/result', 'body'>

function checkResult({ locked, duel }: LockedDuel, { games, forfeits = [], entryIds }: Given): DuelResult {
  if (entryIds && !hasSameEntries({ entryIds }, duel)) throw new Refusal('duel_changed')
  if (!isOpen(duel) && !duel.result) throw new Refusal(duel.status === 'waiting' ? 'duel_not_ready' : 'duel_not_played')
  if (forfeits.some((entryId) => !duel.entryIds.includes(entryId))) {
    throw new Refusal('invalid_result', { faults: msg('Only a side of this duel can forfeit it') }).at('forfeits')
  }
  const faults = games && findScoreFault(games, { bestOf: duel.bestOf, draws: locked.stage.draws })
  if (faults) throw new Refusal('invalid_result', { faults }).at('games')
  return {
    games: games ?? [],
    forfeits: forBoth((side) => forfeits.some((entryId) => entryId === duel.entryIds[side])),
  }
}

async function refuseIfChanged(target: LockedDuel, seenRevision?: number): Promise<void> {
  if (seenRevision === undefined) return
  const { revision } = await matchOf(target)
  if (seenRevision !== revision) throw new Refusal('result_conflict')
}

/** Those that are given, or else those that the result had, or those of the reports that say the same. */
async function evidenceFor({ tx, duel }: LockedDuel, result: DuelResult, given: string[]): Promise<string[]> {
  if (given.length > 0) return given
  const agreeing = duel.reports.flatMap((report) =>
    report && isSameResult(report, result) ? report.screenshotUrls : [],
  )
  if (agreeing.length > 0 || !duel.matchId || !wasPlayed(duel)) return agreeing
  const { evidenceUrls } = await resultOf(tx, duel.matchId)
  return evidenceUrls
}

async function postAsStaff(target: LockedDuel, postedBy: Id<'user'> | null, result: DuelResult, given: Given) {
  const { duel } = target
  const isRepeat = duel.result !== null && isSameResult(duel.result, result)
  if (!isRepeat) await refuseIfChanged(target, given.revision)
  await setRefereeCall(target, null)
  if (isRepeat) return
  const screenshotUrls = await evidenceFor(target, result, given.screenshotUrls)
  await decideDuel(target, result, { ...given, postedBy, screenshotUrls })
}

/** A report that stands becomes the result, with the screenshots of both sides. */
export function acceptReport(target: LockedDuel, { games, forfeits }: Report): Promise<void> {
  const result = { games, forfeits }
  const agreeing = target.duel.reports.filter((report) => report && isSameResult(report, result))
  const screenshotUrls = agreeing.flatMap((report) => report?.screenshotUrls ?? [])
  return decideDuel(target, result, { postedBy: null, screenshotUrls })
}

/** Why a report that is not agreed needs a referee, if it does. No report takes a duel away from one. */
function callAfter({ refereeCall }: StoredDuel, result: DuelResult, isAnswered: boolean): RefereeCall | null {
  if (refereeCall === 'called') return refereeCall
  if (isAnswered) return 'conflict'
  // Nobody wins by saying that the others did not come.
  return result.games.length === 0 ? 'late' : refereeCall
}

async function reportAsCaptain(target: LockedDuel, side: Side, result: DuelResult, given: Given): Promise<void> {
  const { ctx, tx, locked, duel } = target
  if (duel.result && isSameResult(duel.result, result)) return
  requireInTurn(target)
  const earlier = duel.reports[side]
  const isRepeat = earlier !== null && isSameResult(earlier, result)
  if (isRepeat && given.screenshotUrls.every((url) => earlier.screenshotUrls.includes(url))) return

  const { startsAt } = await matchOf(target)
  const now = ctx.clock()
  const report = {
    ...result,
    screenshotUrls: given.screenshotUrls,
    reportedAt: now.toISOString(),
    isAfterStart: now >= startsAt,
  }
  const answered = duel.reports[otherSide(side)]
  const reports = forBoth((each) => (each === side ? report : answered))
  await updateDuel(target, { status: 'reported', reports, standsAt: null })
  const givesUp = result.forfeits[side] && !result.forfeits[otherSide(side)]
  if (givesUp || (answered && isSameResult(answered, result))) return acceptReport(target, report)

  const refereeCall = callAfter(duel, result, answered !== null)
  const standsAt = refereeCall ? null : timeToAnswer(target, startsAt)
  await setRefereeCall(target, refereeCall)
  if (standsAt) await updateDuel(target, { standsAt })
  await notifySides(ctx, tx, locked, [duel], (told) => {
    const { tournament, name, opponent } = told
    if (told.side === side) return undefined
    if (!standsAt) {
      return {
        kind: 'room',
        text: msg('{tournament}, {duel}: {opponent} has reported, and a referee will decide', {
          tournament,
          duel: name,
          opponent,
        }),
      }
    }
    const time = timeOf(standsAt, locked.tournament.timeZone)
    return {
      kind: 'room',
      text: msg('{tournament}, {duel}: {opponent} has reported the result. Answer by {time}, or it stands', {
        tournament,
        duel: name,
        opponent,
        time,
      }),
    }
  })
}

export function postDuelResult(ctx: Context, id: Id<'duel'>, asker: Asker, given: Given): Promise<void> {
  return actOnDuel(ctx, id, asker, async (target, viewer) => {
    const side = viewer.isStaff ? undefined : requireCaptain(viewer)
    const result = checkResult(target, given)
    for (const url of given.screenshotUrls) await requireImage(target.tx, 'screenshotUrls', url)
    if (side === undefined) await postAsStaff(target, viewer.userId, result, given)
    else await reportAsCaptain(target, side, result, given)
  })
}

export function withdrawDuelResult(
  ctx: Context,
  id: Id<'duel'>,
  userId: Id<'user'>,
  { revision, confirm }: Parsed<'DELETE /duels/:id/result', 'query'>,
): Promise<void> {
  return actOnDuel(ctx, id, { userId }, async (target, viewer) => {
    requireStaff(viewer)
    if (target.duel.result?.walkover) throw new Refusal('walkover_stands')
    if (!wasPlayed(target.duel)) return
    await refuseIfChanged(target, revision)
    await decideDuel(target, null, { postedBy: userId, confirm })
    // Or both sides would be late at once.
    const match = await matchOf(target)
    if (match.startsAt < ctx.clock()) await startNow(target, match)
  })
}
