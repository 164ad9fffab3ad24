import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { logChange } from '#hosting/organizations/index.ts'
import { getSeries } from '#hosting/series/index.ts'
import { getTournament, type Tournament } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { HUNDREDTHS } from '#rules/seasons.ts'
import { addMissingPlacements } from '../placements/index.ts'
import { countedEvents } from './counted-events.ts'
import { lockSeason, type Season } from './queries.ts'
import { seasonSeries, seasonTournaments } from './tables.ts'

/** For a tournament or a series that a season is to count, fill or seed. */
export function requireOfSeason(season: Season, event: Pick<Tournament, 'organizationId' | 'game' | 'name'>): void {
  if (event.organizationId !== season.organizationId) throw new Refusal('season_of_others')
  if (event.game !== season.game) {
    throw new Refusal('season_other_game', { event: event.name, season: season.name, game: GAMES[season.game].name })
  }
}

function weightToStore(weight: number | undefined, earlier?: { weightInHundredths: number }): number {
  if (weight === undefined) return earlier?.weightInHundredths ?? HUNDREDTHS
  return Math.round(weight * HUNDREDTHS)
}

/** Invitations, seeding and merges read a season inside their transactions, where no other tournament may be locked. */
async function placeOlderEventsOf(ctx: Context, seasonId: Id<'season'>): Promise<void> {
  await addMissingPlacements(ctx, await countedEvents(ctx.db, seasonId))
}

const tournamentIn = (seasonId: Id<'season'>, tournamentId: Id<'tournament'>) =>
  and(eq(seasonTournaments.seasonId, seasonId), eq(seasonTournaments.tournamentId, tournamentId))

const seriesIn = (seasonId: Id<'season'>, seriesId: Id<'series'>) =>
  and(eq(seasonSeries.seasonId, seasonId), eq(seasonSeries.seriesId, seriesId))

export async function countTournament(
  ctx: Context,
  seasonId: Id<'season'>,
  tournamentId: Id<'tournament'>,
  weight?: number,
) {
  await ctx.db.transact(async (tx) => {
    const season = await lockSeason(tx, seasonId)
    const tournament = await getTournament(tx, tournamentId)
    requireOfSeason(season, tournament)
    const [earlier] = await tx.select().from(seasonTournaments).where(tournamentIn(seasonId, tournamentId))
    const weightInHundredths = weightToStore(weight, earlier)
    if (earlier?.weightInHundredths === weightInHundredths) return
    await tx.delete(seasonTournaments).where(tournamentIn(seasonId, tournamentId))
    await tx.insert(seasonTournaments).values({ seasonId, tournamentId, weightInHundredths })
    const text = msg('Counted {tournament} in {season}, with a weight of {weight}', {
      tournament: tournament.name,
      season: season.name,
      weight: weightInHundredths / HUNDREDTHS,
    })
    await logChange(ctx, tx, { organizationId: season.organizationId }, text)
  })
  await placeOlderEventsOf(ctx, seasonId)
}

export function stopCountingTournament(ctx: Context, seasonId: Id<'season'>, tournamentId: Id<'tournament'>) {
  return ctx.db.transact(async (tx) => {
    const season = await lockSeason(tx, seasonId)
    const removed = await tx.delete(seasonTournaments).where(tournamentIn(seasonId, tournamentId)).returning()
    if (removed.length === 0) return
    const { name } = await getTournament(tx, tournamentId)
    await logChange(
      ctx,
      tx,
      { organizationId: season.organizationId },
      msg('Took {name} out of {season}', { name, season: season.name }),
    )
  })
}

export async function countSeries(
  ctx: Context,
  seasonId: Id<'season'>,
  seriesId: Id<'series'>,
  { weight, from, to }: Parsed<'PUT /seasons/:id/scrims/:seriesId', 'body'>,
) {
  await ctx.db.transact(async (tx) => {
    const season = await lockSeason(tx, seasonId)
    const series = await getSeries(tx, seriesId)
    requireOfSeason(season, series)
    const [earlier] = await tx.select().from(seasonSeries).where(seriesIn(seasonId, seriesId))
    const weightInHundredths = weightToStore(weight, earlier)
    const firstDay = from === undefined ? earlier?.firstDay : from
    const lastDay = to === undefined ? earlier?.lastDay : to
    if (firstDay && lastDay && lastDay < firstDay) throw new Refusal('season_days_reversed').at('to')
    await tx.delete(seasonSeries).where(seriesIn(seasonId, seriesId))
    await tx.insert(seasonSeries).values({ seasonId, seriesId, weightInHundredths, firstDay, lastDay })
    const text = msg('Counted the scrims {series} in {season}, with a weight of {weight}', {
      series: series.name,
      season: season.name,
      weight: weightInHundredths / HUNDREDTHS,
    })
    await logChange(ctx, tx, { organizationId: season.organizationId }, text)
  })
  await placeOlderEventsOf(ctx, seasonId)
}

export function stopCountingSeries(ctx: Context, seasonId: Id<'season'>, seriesId: Id<'series'>) {
  return ctx.db.transact(async (tx) => {
    const season = await lockSeason(tx, seasonId)
    const removed = await tx.delete(seasonSeries).where(seriesIn(seasonId, seriesId)).returning()
    if (removed.length === 0) return
    const { name } = await getSeries(tx, seriesId)
    await logChange(
      ctx,
      tx,
      { organizationId: season.organizationId },
      msg('Took the scrims {name} out of {season}', { name, season: season.name }),
    )
  })
}
