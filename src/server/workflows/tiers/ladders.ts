import { and, arrayOverlaps, eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { LadderInput } from '#contract/tiers.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { series } from '#hosting/series/index.ts'
import { type Ladder, ladders, lockLadder, tiers } from '#hosting/tiers/index.ts'
import { tournaments, unfinished } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { endOfWeek, weekAt } from '#play/seasons/index.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { type LadderRules, openTierOf, type TierRule } from '#rules/tiers.ts'
import { listMembers } from './members.ts'

export function presentLadder(ladder: Ladder, { tiers, isBottomOpen, leastMatches, absence }: LadderRules = ladder) {
  const presented = tiers.map((tier) => ({ ...tier, _id: tier.id }))
  return { ...ladder, _id: ladder.id, tiers: presented, isBottomOpen, leastMatches, absence }
}

export function createLadder(ctx: Context, organizationId: Id<'organization'>, input: LadderInput) {
  const { tiers: listed, ...settings } = input
  const game = GAMES[input.game].name
  return ctx.db.transact(async (tx) => {
    const createdAt = ctx.clock()
    const openWeek = weekAt(createdAt, input.timeZone)
    const [made] = await tx
      .insert(ladders)
      .values({ ...settings, organizationId, openWeek, dueAt: endOfWeek(openWeek, input.timeZone), createdAt })
      .onConflictDoNothing()
      .returning()
    if (!made) throw new Refusal('game_has_tiers', { game }).at('game')
    await saveTiers(tx, made.id, [], listed)
    await logChange(ctx, tx, { organizationId }, msg('Set up tiers for {game}', { game }))
    return made.id
  })
}

export function changeLadder(ctx: Context, id: Id<'ladder'>, input: Omit<LadderInput, 'game'>): Promise<void> {
  const { tiers: listed, ...settings } = input
  return ctx.db.transact(async (tx) => {
    const ladder = await lockLadder(tx, id, 'update')
    const removed = ladder.tiers.filter((tier) => !listed.some(({ _id }) => _id === tier.id))
    await requireUnused(tx, ladder, removed)
    await requireEmpty(tx, ladder, removed)
    const removedIds = removed.map((tier) => tier.id)
    await tx.delete(tiers).where(inArray(tiers.id, removedIds))
    await saveTiers(tx, id, ladder.tiers, listed)
    await tx
      .update(ladders)
      .set({ ...settings, dueAt: ctx.clock() })
      .where(eq(ladders.id, id))
    const { organizationId, game } = ladder
    await logChange(ctx, tx, { organizationId }, msg('Changed the tiers for {game}', { game: GAMES[game].name }))
  })
}

export function deleteLadder(ctx: Context, id: Id<'ladder'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const ladder = await lockLadder(tx, id, 'update')
    await requireUnused(tx, ladder, ladder.tiers)
    await tx.delete(ladders).where(eq(ladders.id, id))
    const { organizationId, game } = ladder
    await logChange(ctx, tx, { organizationId }, msg('Deleted the tiers for {game}', { game: GAMES[game].name }))
  })
}

async function saveTiers(tx: Tx, ladderId: Id<'ladder'>, existing: TierRule[], listed: LadderInput['tiers']) {
  for (const [index, { _id, name, up, down }] of listed.entries()) {
    const position = index + 1
    const columns = { name, position, up: position === 1 ? 0 : up, down: position === listed.length ? 0 : down }
    if (!_id) await tx.insert(tiers).values({ ...columns, ladderId })
    else if (existing.some(({ id }) => id === _id)) await tx.update(tiers).set(columns).where(eq(tiers.id, _id))
    else throw new Refusal('tier_is_gone').at(`tiers.${index}.name`)
  }
}

/** Taking the tier out of a limit could open a closed lobby to all, so the staff decide that for each. */
async function requireUnused(tx: Tx, { organizationId }: Ladder, removed: TierRule[]): Promise<void> {
  for (const tier of removed) {
    const limitedSeries = await tx
      .select({ name: series.name })
      .from(series)
      .where(and(eq(series.organizationId, organizationId), arrayOverlaps(series.tierIds, [tier.id])))
    const limitedTournaments = await tx
      .select({ name: tournaments.name })
      .from(tournaments)
      .where(
        and(eq(tournaments.organizationId, organizationId), arrayOverlaps(tournaments.tierIds, [tier.id]), unfinished),
      )
    const event = limitedSeries[0] ?? limitedTournaments[0]
    if (event) throw new Refusal('tier_limits_event', { tier: tier.name, event: event.name })
  }
}

async function requireEmpty(tx: Tx, ladder: Ladder, removed: TierRule[]): Promise<void> {
  for (const tier of removed.filter((tier) => tier !== openTierOf(ladder))) {
    const { total } = await listMembers(tx, ladder, { among: 'members', tierId: tier.id, limit: 1 })
    if (total > 0)
      throw new Refusal('tier_has_teams', {
        tier: tier.name,
        teams: total,
      })
  }
}
