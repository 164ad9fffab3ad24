import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { SeasonInput } from '#contract/seasons.ts'
import { logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import { insertWithSlug } from '#platform/db/slug.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { lockSeason } from './queries.ts'
import { seasonSeries, seasons, seasonTournaments } from './tables.ts'

const CREATIONS = { name: 'seasons', most: 30, seconds: 86_400 }

export function createSeason(
  ctx: Context,
  organizationId: Id<'organization'>,
  input: SeasonInput,
): Promise<Id<'season'>> {
  return ctx.db.transact(async (tx) => {
    await throttle(tx, CREATIONS, organizationId, ctx.clock())
    const made = await insertWithSlug(input.name, (slug) =>
      tx
        .insert(seasons)
        .values({ ...input, organizationId, slug, createdAt: ctx.clock() })
        .onConflictDoNothing()
        .returning(),
    )
    await logChange(ctx, tx, { organizationId }, msg('Started the season {season}', { season: input.name }))
    return made.id
  })
}

export function changeSeason(ctx: Context, id: Id<'season'>, input: SeasonInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { organizationId, game } = await lockSeason(tx, id)
    if (input.game !== game) {
      const tournamentCount = await tx.$count(seasonTournaments, eq(seasonTournaments.seasonId, id))
      const seriesCount = await tx.$count(seasonSeries, eq(seasonSeries.seasonId, id))
      if (tournamentCount + seriesCount > 0) throw new Refusal('season_game_fixed').at('game')
    }
    await tx.update(seasons).set(input).where(eq(seasons.id, id))
    await logChange(ctx, tx, { organizationId }, msg('Changed the season {season}', { season: input.name }))
  })
}

export function removeSeason(ctx: Context, id: Id<'season'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { organizationId, name } = await lockSeason(tx, id)
    await tx.delete(seasons).where(eq(seasons.id, id))
    await logChange(ctx, tx, { organizationId }, msg('Removed the season {season}', { season: name }))
  })
}
