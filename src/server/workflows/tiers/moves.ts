import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { type Ladder, ladders, lockLadder, type RecordedMove, readRoster, tierWeeks } from '#hosting/tiers/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { countOpenDisputes } from '#play/disputes/index.ts'
import { daysAfter, endOfWeek, mondayOf } from '#play/seasons/index.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { dayOf, msg, type Words } from '#rules/messages.ts'
import type { LadderRules } from '#rules/tiers.ts'
import { findDifference, versionOf } from './difference.ts'
import { readOwners, shownName } from './names.ts'
import { placeInTiers } from './place.ts'
import { basisOf, latestRecord, lobbiesOfWeek, presentMoves, type WeekRecord, workOutWeek } from './week.ts'

type Outcome = Parsed<'POST /ladders/:id/moves-preview'>

const TEAMS_ARE_TOLD = msg(
  'The teams that move are told. They keep the slots that they have taken, and any that you reserve',
)

export const isOpenWeekOver = ({ openWeek, timeZone }: Ladder, now: Date) => now >= endOfWeek(openWeek, timeZone)

export const recordKey = ({ ladderId, monday }: WeekRecord) =>
  and(eq(tierWeeks.ladderId, ladderId), eq(tierWeeks.monday, monday))

async function findDisputed(db: Db, ofWeek: Tournament[]): Promise<Tournament | undefined> {
  // A lobby cannot be finished while a dispute is open.
  for (const lobby of ofWeek.filter(({ completedAt }) => !completedAt)) {
    if ((await countOpenDisputes(db, lobby.id)) > 0) return lobby
  }
  return undefined
}

/** Makes the moves of the week that awaits them, or applies the difference of the latest that has had them. */
export async function settleWeek(ctx: Context, tx: Tx, id: Id<'ladder'>, day: string): Promise<Outcome> {
  const ladder = await lockLadder(tx, id)
  const monday = mondayOf(day)
  const record = await latestRecord(tx, ladder)
  if (record?.monday === monday) return applyDifference(ctx, tx, ladder, record)
  requireAwaited(ladder, monday, ctx.clock())
  const ofWeek = await lobbiesOfWeek(tx, ladder, monday)
  const disputed = await findDisputed(tx, ofWeek)
  if (disputed) throw new Refusal('week_is_disputed', { lobby: disputed.name })
  return closeOpenWeek(ctx, tx, ladder, ofWeek)
}

/** A refusal undoes it all, so what is compared with the preview is the very change that would be made. */
export function confirmWeek(ctx: Context, id: Id<'ladder'>, day: string, previewed: string): Promise<number> {
  return ctx.db.transact(async (tx) => {
    const { version, moves } = await settleWeek(ctx, tx, id, day)
    if (version !== previewed) throw new Refusal('moves_changed')
    return moves.length
  })
}

export function skipWeek(ctx: Context, id: Id<'ladder'>, day: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const ladder = await lockLadder(tx, id)
    requireAwaited(ladder, mondayOf(day), ctx.clock())
    const ofWeek = await lobbiesOfWeek(tx, ladder, ladder.openWeek)
    await closeOpenWeek(ctx, tx, ladder, ofWeek, { wasSkipped: true })
  })
}

function requireAwaited(ladder: Ladder, monday: string, now: Date): void {
  const week = dayOf(monday)
  if (monday < ladder.openWeek) throw new Refusal('week_is_closed', { week })
  if (now < endOfWeek(monday, ladder.timeZone)) throw new Refusal('week_not_over', { week })
  if (monday > ladder.openWeek) throw new Refusal('earlier_week_first', { week: dayOf(ladder.openWeek) })
}

/** Needs the ladder's lock. A week without a lobby leaves no record. */
export async function closeOpenWeek(
  ctx: Context,
  tx: Tx,
  ladder: Ladder,
  ofWeek: Tournament[],
  { wasSkipped = false } = {},
): Promise<Outcome> {
  const { id: ladderId, organizationId, openWeek: monday } = ladder
  const closedAt = ctx.clock()
  await tx
    .update(ladders)
    .set({ openWeek: daysAfter(monday, 7), dueAt: closedAt })
    .where(eq(ladders.id, ladderId))
  if (ofWeek.length === 0) return describeOutcome(tx, ladder, monday, [], [])

  const roster = await readRoster(tx, ladder)
  const basis = basisOf(ladder, roster)
  const { moves: dueMoves, gone } = await workOutWeek(tx, ladder, basis, roster, monday)
  const moves = wasSkipped ? [] : dueMoves
  await tx.insert(tierWeeks).values({ ladderId, monday, basis: { ...basis, gone }, moves, wasSkipped, closedAt })
  await placeInTiers(ctx, tx, ladder, roster, moves.map(asPlacing), 'week')
  const game = GAMES[ladder.game].name
  const logged = wasSkipped
    ? msg('Skipped the week of {day} in the {game} tiers', { day: dayOf(monday), game })
    : msg('Made {count, plural, one {# move} other {# moves}} in the {game} tiers, for the week of {day}', {
        count: moves.length,
        game,
        day: dayOf(monday),
      })
  await logChange(ctx, tx, { organizationId }, logged)

  return describeOutcome(tx, basis, monday, moves, warnOfUnfinished(ofWeek))
}

function warnOfUnfinished(ofWeek: Tournament[]): Words[] {
  const unfinished = ofWeek.filter(({ completedAt }) => !completedAt)
  if (unfinished.length > 1)
    return [msg('{count} lobbies are not finished, so their results count as they stand', { count: unfinished.length })]
  return unfinished.map(({ name }) => msg('{name} is not finished, so its results count as they stand', { name }))
}

/** A team that has been moved by hand since stays where the staff put it. */
async function applyDifference(ctx: Context, tx: Tx, ladder: Ladder, record: WeekRecord): Promise<Outcome> {
  const { monday, basis } = record
  const roster = await readRoster(tx, ladder)
  const { moves, changes } = await findDifference(tx, ladder, roster, record)
  if (changes.length === 0) throw new Refusal('week_is_closed', { week: dayOf(monday) })
  const isPossible = ({ competitor, fromId, toId }: RecordedMove) =>
    roster.tierOf(competitor)?.id === fromId && ladder.tiers.some(({ id }) => id === toId)
  const possible = changes.filter(isPossible)
  await placeInTiers(ctx, tx, ladder, roster, possible.map(asPlacing), 'correction')
  await tx.update(tierWeeks).set({ moves, correctedAt: ctx.clock(), toldDifference: null }).where(recordKey(record))
  const { organizationId, game } = ladder
  const logged = msg('Corrected the moves in the {game} tiers, for the week of {day}', {
    game: GAMES[game].name,
    day: dayOf(monday),
  })
  await logChange(ctx, tx, { organizationId }, logged)

  const left = changes.filter((change) => !isPossible(change))
  const owners = await ownersOf(tx, left)
  const warnings = left.map((move) =>
    msg('{name} stays where it is, since its tier was changed by hand', { name: shownName(owners, move) }),
  )
  return describeOutcome(tx, basis, monday, possible, warnings)
}

const asPlacing = ({ competitor, name, toId }: RecordedMove) => ({ competitor, name, tierId: toId })

function ownersOf(db: Db, moves: RecordedMove[]) {
  const competitors = moves.map(({ competitor }) => competitor)
  return readOwners(db, competitors)
}

async function describeOutcome(db: Db, rules: LadderRules, monday: string, moves: RecordedMove[], warnings: Words[]) {
  return {
    moves: presentMoves(rules, moves, await ownersOf(db, moves)),
    effects: [...warnings, moves.length > 0 ? TEAMS_ARE_TOLD : msg('Nobody moves')],
    version: versionOf(monday, moves),
  }
}
