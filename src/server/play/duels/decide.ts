import { and, eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import {
  type DuelResult,
  inPlayOrder,
  isDecided,
  SIDES,
  shownScore,
  wasPlayed,
  winnerOfResult,
} from '#rules/duels/duel.ts'
import { duelName } from '#rules/duels/rounds.ts'
import { undoneBetween, withResult } from '#rules/duels/settle.ts'
import { duelFormatOf } from '#rules/formats/index.ts'
import type { Id } from '#rules/ids.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { SIDES_CHANGED, shownReason } from '#rules/shown-reasons.ts'
import {
  changesBetween,
  duels,
  duelsAt,
  duelsWhere,
  fieldOf,
  followDuels,
  knownEntryIds,
  notifySides,
  readNames,
  readSeats,
  type StoredDuel,
  saveChanges,
  type Telling,
  undecided,
} from '../brackets/index.ts'
import { getGroup } from '../groups/index.ts'
import { getMatch } from '../matches/index.ts'
import { changeTable, markFirstResult, type ResultRow, saveRevision } from '../results/index.ts'
import { type LockedDuel, matchOf } from './lock-duel.ts'

interface Posting {
  /** Null where the sides' own reports stand. */
  postedBy: Id<'user'> | null
  screenshotUrls?: string[]
  reason?: string
  confirm?: boolean
}

const MOST_NAMED = 12

/** Only the duels that the result can change are read, so that it costs the same in a bracket of any size. */
async function workOut({ ctx, tx, locked: { stage }, duel }: LockedDuel, result: DuelResult | null) {
  const { groupId } = duel
  const reach = duelFormatOf(stage).reach(stage, duel)
  const before = await (reach === 'group' ? duelsWhere(tx, eq(duels.groupId, groupId)) : duelsAt(tx, groupId, reach))
  const seeds = new Set(before.flatMap(({ seeds }) => seeds.filter((seed) => seed !== null)))
  const seatsOf = await readSeats(tx, [groupId], ctx.clock(), [...seeds])
  const after = withResult(fieldOf(stage, seatsOf(groupId)), before, duel, result)
  return { before, after, undone: inPlayOrder(undoneBetween(before, after)) }
}

async function refuseToUndo({ tx, locked }: LockedDuel, undone: StoredDuel[]): Promise<never> {
  const nameOf = await readNames(tx, undone.flatMap(knownEntryIds))
  const named = undone.map((duel) => ({
    name: msg('{duel} ({first} v {second})', {
      duel: duelName(locked.stage, duel),
      first: nameOf(duel.entryIds[0]),
      second: nameOf(duel.entryIds[1]),
    }),
  }))
  throw new Refusal('duels_would_be_undone', { duels: namesOf(named, MOST_NAMED) })
}

/** Only a winner is first, so both sides of a draw or of a double forfeit are second. */
function rowsOf(duel: StoredDuel, result: DuelResult | null): ResultRow[] {
  if (!result) return []
  const winner = winnerOfResult(result)
  return SIDES.map((side) => ({
    entryId: duel.entryIds[side] ?? '',
    placement: side === winner ? 1 : 2,
    kills: 0,
    isLevel: winner === null,
    scores: result.games.map((score) => score[side]),
    forfeited: result.forfeits[side],
  }))
}

function describeResult(
  result: DuelResult | null,
  { duel, side, tournament, name, team, opponent }: Telling<StoredDuel>,
): Words {
  if (!result) {
    return msg('{tournament}, {duel}: the result is taken back, so {team} and {opponent} play again', {
      tournament,
      duel: name,
      team,
      opponent,
    })
  }
  const winner = winnerOfResult(result)
  const score = shownScore(result.games, duel.bestOf)
  if (!score && winner === null) {
    return msg('{tournament}, {duel}: {team} and {opponent} both forfeit', { tournament, duel: name, team, opponent })
  }
  const loser = winner === side ? opponent : team
  if (!score) return msg('{tournament}, {duel}: {team} forfeits', { tournament, duel: name, team: loser })
  const figures = (side === 0 ? score : score.toReversed()).join('–')
  if (winner === null) {
    return msg('{tournament}, {duel}: {team} drew {score} with {opponent}', {
      tournament,
      duel: name,
      team,
      score: figures,
      opponent,
    })
  }
  if (winner === side) {
    return msg('{tournament}, {duel}: {team} beat {opponent} {score}', {
      tournament,
      duel: name,
      team,
      opponent,
      score: figures,
    })
  }
  return msg('{tournament}, {duel}: {team} lost {score} to {opponent}', {
    tournament,
    duel: name,
    team,
    score: figures,
    opponent,
  })
}

function describeChange(duel: StoredDuel, result: DuelResult | null, title: Words): Words {
  if (!result) return msg('Withdrew the result of {match}', { match: title })
  return duel.result
    ? msg('Corrected the result of {match}', { match: title })
    : msg('Posted the result of {match}', { match: title })
}

/** Swiss pairs its next round with the last result of this one. */
async function pairNextRound({ ctx, tx, locked, duel }: LockedDuel): Promise<void> {
  const { stage } = locked
  if (locked.closed || duelFormatOf(stage).roundsAhead(stage, duel.round).length === 0) return
  const stillToPlay = and(eq(duels.stageId, stage.id), eq(duels.groupId, duel.groupId), undecided)
  const [open] = await tx.select({ id: duels.id }).from(duels).where(stillToPlay).limit(1)
  if (!open) await followDuels(ctx, tx, locked, [duel.groupId])
}

/** The one step by which a duel gets its result, has it corrected, or with null loses it. */
export async function decideDuel(target: LockedDuel, result: DuelResult | null, posting: Posting): Promise<void> {
  const { ctx, tx, locked } = target
  const { tournament, stage } = locked
  const { postedBy, confirm, reason, screenshotUrls = [] } = posting
  const match = await matchOf(target)
  const { duel } = target
  const { groupId } = duel
  const { before, after, undone } = await workOut(target, result)
  if (locked.closed && !after.every(isDecided))
    throw new Refusal('replay_too_late', { stage: shownStageName(stage.name) })
  if (undone.length > 0 && !confirm) await refuseToUndo(target, undone)

  await changeTable(ctx, tx, locked, { groupId, confirm }, async () => {
    for (const { matchId } of undone.filter(wasPlayed)) {
      const voided = { rows: [], reason: shownReason(SIDES_CHANGED), voidedBecause: SIDES_CHANGED }
      if (matchId) await saveRevision(ctx, tx, await getMatch(tx, matchId), postedBy, voided)
    }
    const [evidenceUrl, ...moreEvidenceUrls] = new Set(screenshotUrls)
    await saveRevision(ctx, tx, match, postedBy, { rows: rowsOf(duel, result), reason, evidenceUrl, moreEvidenceUrls })
    await notifySides(ctx, tx, locked, [duel], (telling) => ({ kind: 'result', text: describeResult(result, telling) }))
    await saveChanges(ctx, tx, locked, changesBetween(locked, groupId, before, after, ctx.clock()))
    await pairNextRound(target)
  })
  if (!tournament.firstResultAt) await markFirstResult(ctx, tx, tournament)
  if (!postedBy) return
  const group = await getGroup(tx, groupId)
  const title = msg('{match} of {group}', { match: duelName(stage, duel), group: shownGroupName(group.name) })
  await logChange(ctx, tx, tournament, describeChange(duel, result, title))
  if (undone.length === 0) return
  const names = namesOf(
    undone.map((lost) => ({ name: duelName(stage, lost) })),
    MOST_NAMED,
  )
  await logChange(
    ctx,
    tx,
    tournament,
    msg('Undid {duels} of {stage} by a correction', { duels: names, stage: shownStageName(stage.name) }),
  )
}
