import { eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { liftNoShowBans } from '#hosting/bans/index.ts'
import { notifyLineups, stillEntered } from '#hosting/entries/index.ts'
import { logChange } from '#hosting/organizations/index.ts'
import {
  invalidatePages,
  type LockedStage,
  lockRunningTournament,
  lockStage,
  reachMilestone,
  type Tournament,
} from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { matchesPath, resultsPath } from '#rules/paths.ts'
import { inEnglish } from '#rules/reader.ts'
import { describeFault, findResultFaults, type RowFault } from '#rules/results.ts'
import { sentences } from '#rules/sentences.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import type { Finish } from '#rules/standings.ts'
import { statusAt } from '#rules/status.ts'
import {
  beginLockedScheduleChange,
  followSlots,
  getMatch,
  insertMatch,
  type Match,
  matches,
  matchesOf,
  matchTitle,
  participantsOf,
  refuseIfHeadToHead,
  refuseIfInDoubt,
  refuseOverlap,
  timeDoubts,
} from '../matches/index.ts'
import { changeTable } from './change-table.ts'
import { presentPosted, resultOf } from './history.ts'
import { withAccounts } from './players.ts'
import { finishes, type ResultRow, resultRevisions } from './tables.ts'

type Posting = Parsed<'POST /admin/postTResult', 'body'>

interface Revision {
  rows: ResultRow[]
  reason?: Words
  evidenceUrl?: string
  moreEvidenceUrls?: string[]
  voidedBecause?: string
}

/** Gives the match as it stands under the lock, unless that is past the revision which the caller saw. */
async function lockResult(tx: Tx, matchId: Id<'match'>, seenRevision?: number, tournamentId?: Id<'tournament'>) {
  const owner = tournamentId ? { tournamentId } : await getMatch(tx, matchId)
  const tournament = await lockRunningTournament(tx, owner.tournamentId)
  const match = await getMatch(tx, matchId, tournament.id)
  const locked = await lockStage(tx, match.stageId, tournament)
  refuseIfHeadToHead(locked.stage)
  if (seenRevision !== undefined && seenRevision !== match.revision) throw new Refusal('result_conflict')
  return { locked, match }
}

const originalOf = ({ id, replayOf }: Match) => replayOf ?? id

/** A voided match cannot come back beside its replay, or it would count twice. */
async function refuseIfReplayed(tx: Tx, voided: Match): Promise<void> {
  const others = await matchesOf(tx, { groupId: voided.groupId })
  const replay = others.find((other) => !other.voidedBecause && originalOf(other) === originalOf(voided))
  if (replay) throw new Refusal('match_replayed', { name: shownMatchName(replay.name) })
}

export function postResult(ctx: Context, postedBy: Id<'user'>, posting: Posting) {
  return ctx.db.transact(async (tx) => {
    const { locked, match } = await lockResult(tx, posting.matchId, posting.revision, posting.tournamentId)
    if (match.voidedBecause) await refuseIfReplayed(tx, match)
    return changeTable(ctx, tx, locked, { ...match, confirm: posting.confirm }, () =>
      saveResult(ctx, tx, locked, match, postedBy, posting),
    )
  })
}

/**
 * Checks and stores a result, inside `changeTable`, and gives it as it is shown. One that `amends` keeps the screenshots
 * and the players that still fit.
 */
export async function saveResult(
  ctx: Context,
  tx: Tx,
  { tournament }: LockedStage,
  match: Match,
  postedBy: Id<'user'>,
  {
    rows: submitted,
    reason,
    amends,
    ...posting
  }: Pick<Posting, 'rows' | 'evidenceUrl' | 'evidenceUrls'> & { reason?: Words; amends?: boolean },
) {
  const lobby = await participantsOf(tx, match.id)
  const checked = checkRows(submitted, lobby, tournament.lobbySize)
  const rows = await withAccounts(tx, checked)
  const earlier = match.hasResult ? await tx.select().from(finishes).where(eq(finishes.matchId, match.id)) : []
  if (amends) {
    for (const row of rows) {
      const sameKills = earlier.find(({ entryId, kills }) => entryId === row.entryId && kills === row.kills)
      row.players ??= sameKills?.players ?? undefined
    }
  }
  const evidence = evidenceOf(amends ? await resultOf(tx, match.id) : posting)
  const posted = await saveRevision(ctx, tx, match, postedBy, { rows, reason, ...evidence })
  const playedIds = rows.map(({ entryId }) => entryId)
  await liftNoShowBans(tx, tournament, playedIds)
  if (!tournament.firstResultAt) await markFirstResult(ctx, tx, tournament)
  await notifyLineups(ctx, tx, newsOf(tournament, match, rows, earlier))
  const title = await matchTitle(tx, match)
  const line = match.hasResult
    ? msg('Corrected the result of {match}', { match: title })
    : msg('Posted the result of {match}', { match: title })
  await logChange(ctx, tx, tournament, line)
  return presentPosted(tx, tournament, posted, lobby)
}

function evidenceOf({ evidenceUrl: first, evidenceUrls = [] }: Pick<Posting, 'evidenceUrl' | 'evidenceUrls'>) {
  const [evidenceUrl, ...moreEvidenceUrls] = new Set(first ? [first, ...evidenceUrls] : evidenceUrls)
  return { evidenceUrl, moreEvidenceUrls }
}

/** A result before the starting time makes the tournament live, which every page of it shows. */
export async function markFirstResult(ctx: Context, tx: Tx, tournament: Tournament): Promise<void> {
  const now = ctx.clock()
  await reachMilestone(tx, tournament.id, 'firstResultAt', now)
  if (statusAt(tournament, now) !== 'live') await invalidatePages(ctx, tx, tournament.id, 'schedule')
}

/** A correction is news only to the entries whose own row it changes. */
function newsOf(tournament: Tournament, match: Match, rows: Finish[], earlier: Finish[]) {
  const known = new Map(earlier.map((row) => [row.entryId, row]))
  const path = resultsPath(tournament.id)
  const title = shownMatchName(match.name)

  function isChanged({ entryId, placement, kills }: Finish): boolean {
    const before = known.get(entryId)
    return before?.placement !== placement || before.kills !== kills
  }

  function textOf({ placement: place, kills }: Finish): Words {
    return earlier.length > 0
      ? msg('{tournament}, {match} corrected: place {place}, {kills, plural, one {# kill} other {# kills}}', {
          tournament: tournament.name,
          match: title,
          place,
          kills,
        })
      : msg('{tournament}, {match}: place {place}, {kills, plural, one {# kill} other {# kills}}', {
          tournament: tournament.name,
          match: title,
          place,
          kills,
        })
  }

  return new Map(
    rows.filter(isChanged).map((row) => [row.entryId, { kind: 'result', text: textOf(row), path } as const]),
  )
}

/** For a result posted on the wrong match: the match is unplayed again, with the room that it had. */
export function withdrawResult(
  ctx: Context,
  postedBy: Id<'user'>,
  matchId: Id<'match'>,
  seenRevision?: number,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { locked, match } = await lockResult(tx, matchId, seenRevision)
    const { tournament } = await beginLockedScheduleChange(ctx, tx, locked, [match.groupId])
    if (!match.hasResult) return
    // The stage is open, so nobody has advanced. A champion rush can be undone, but this call has never asked first.
    await changeTable(ctx, tx, locked, { groupId: match.groupId, confirm: true }, () =>
      saveRevision(ctx, tx, match, postedBy, { rows: [] }),
    )
    await followSlots(tx, locked, match.groupId, ctx.clock())
    await logChange(ctx, tx, tournament, msg('Withdrew the result of {match}', { match: await matchTitle(tx, match) }))
  })
}

export function voidMatch(
  ctx: Context,
  postedBy: Id<'user'>,
  matchId: Id<'match'>,
  { reason, replayAt, revision, confirm, askFirst }: Parsed<'POST /matches/:id/void', 'body'>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { locked, match } = await lockResult(tx, matchId, revision)
    const { groupId, name, map, pools } = match
    if (match.voidedBecause) throw new Refusal('match_voided')
    await changeTable(ctx, tx, locked, { groupId, confirm }, () =>
      saveRevision(ctx, tx, match, postedBy, { rows: [], reason, voidedBecause: reason }),
    )
    if (replayAt) {
      await beginLockedScheduleChange(ctx, tx, locked, [groupId])
      const replay = await insertMatch(tx, locked, groupId, {
        name: `${name.slice(0, 33)} replay`,
        map,
        pools,
        replayOf: originalOf(match),
        startsAt: replayAt,
        minutes: match.minutes ?? undefined,
      })
      await refuseOverlap(tx, { groupId })
      if (askFirst) refuseIfInDoubt(await timeDoubts(ctx, tx, locked, [replay]))
    }
    const { tournament } = locked
    const text = replayAt
      ? msg('{tournament}, {match} is void and will be replayed: {reason}', {
          tournament: tournament.name,
          match: shownMatchName(name),
          reason,
        })
      : msg('{tournament}, {match} is void: {reason}', {
          tournament: tournament.name,
          match: shownMatchName(name),
          reason,
        })
    const lobby = await participantsOf(tx, matchId, stillEntered)
    const news = { kind: 'result', text, path: matchesPath(tournament.id) } as const
    await notifyLineups(ctx, tx, new Map(lobby.map(({ entryId }) => [entryId, news])))
    await logChange(
      ctx,
      tx,
      tournament,
      msg('Voided {match}: {reason}', { match: await matchTitle(tx, match), reason }),
    )
  })
}

export async function saveRevision(
  ctx: Context,
  tx: Tx,
  match: Match,
  postedBy: Id<'user'> | null,
  { voidedBecause, reason, ...posted }: Revision,
) {
  const { id: matchId, stageId } = match
  const revision = match.revision + 1
  const hasResult = posted.rows.length > 0
  if (match.hasResult) await tx.delete(finishes).where(eq(finishes.matchId, matchId))
  if (hasResult) await tx.insert(finishes).values(posted.rows.map((row) => ({ ...row, matchId, stageId })))
  const saved = await tx
    .insert(resultRevisions)
    .values({
      ...posted,
      reason: reason ? inEnglish(reason) : null,
      reasonWords: typeof reason === 'string' ? null : reason,
      matchId,
      revision,
      postedBy,
      postedAt: ctx.clock(),
    })
    .returning()
  await tx
    .update(matches)
    .set({ revision, hasResult, voidedBecause: voidedBecause ?? null })
    .where(eq(matches.id, matchId))
  return onlyRow(saved)
}

type Lobby = Awaited<ReturnType<typeof participantsOf>>

/** A team that left during a match, and the one that took its slot, cannot both have played it. */
function findSharedSlots(rows: { row: number; entryId: string }[], lobby: Lobby): RowFault[] {
  const faults: RowFault[] = []
  const firstInSlot = new Map<number, Lobby[number]>()
  for (const { row, entryId } of rows) {
    const team = lobby.find((team) => team.entryId === entryId)
    if (!team) continue
    const first = firstInSlot.get(team.slot) ?? team
    firstInSlot.set(team.slot, first)
    const message = msg('{first} and {second} had slot {slot} one after the other. Keep the one that played', {
      first: first.name,
      second: team.name,
      slot: team.slot,
    })
    if (first !== team) faults.push({ row, field: 'placement', message })
  }
  return faults
}

function checkRows(rows: Posting['rows'], lobby: Lobby, lobbySize: number): ResultRow[] {
  const names = new Map<unknown, string>(lobby.map(({ entryId, name }) => [entryId, name]))
  const submitted = rows.map(({ entryId, placement, kills, players }, index) => {
    const name = names.get(entryId)
    return {
      row: index + 1,
      entryId: name ? String(entryId) : `stranger ${index}`,
      name: name ?? msg('an unknown entry'),
      placement,
      kills,
      players,
    }
  })
  const strangers = submitted
    .filter(({ entryId }) => !names.has(entryId))
    .map(({ row }): RowFault => ({ row, field: 'entryId', message: msg("That entry is not in this match's lobby") }))
  const faults = [...strangers, ...findSharedSlots(submitted, lobby), ...findResultFaults(submitted, lobbySize)]
  faults.sort((a, b) => a.row - b.row)
  if (faults.length > 0) {
    const fields = Object.fromEntries(faults.map(({ row, field, message }) => [`rows.${row - 1}.${field}`, message]))
    throw new Refusal('invalid_result', { faults: sentences(faults.map(describeFault)) }).withFields(fields)
  }
  return submitted.map(({ entryId, placement, kills, players }) => ({
    entryId,
    placement: Number(placement),
    kills: Number(kills),
    players,
  }))
}
