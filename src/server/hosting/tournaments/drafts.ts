import { DateTime } from 'luxon'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { type DetailsInput, prizeSum, type TermsInput, type TournamentInput } from '#contract/tournament-input.ts'
import { requireImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { insertWithSlug } from '#platform/db/slug.ts'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { settleGameTerms, usualStages } from '#rules/game-terms.ts'
import { hasProfiles } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { PRESETS } from '#rules/scoring.ts'
import { logChange } from '../organizations/index.ts'
import { requireOwnTiers } from '../tiers/index.ts'
import { getTournament } from './queries.ts'
import { saveStages, stageColumns } from './save-stages.ts'
import { tournaments } from './tables.ts'

export function createTournament(
  ctx: Context,
  organizationId: Id<'organization'>,
  input: TournamentInput & { sponsorsFrom?: Id<'tournament'> },
  scrim?: { seriesId: Id<'series'>; id?: Id<'tournament'> },
) {
  const values = {
    ...columnsOf(input),
    ...scrim,
    organizationId,
    createdAt: ctx.clock(),
  }
  return ctx.db.transact(async (tx) => {
    await requireImage(tx, 'bannerUrl', values.bannerUrl)
    await requireOwnTiers(tx, values)
    const sponsors = input.sponsorsFrom && (await sponsorsToCopy(tx, organizationId, input.sponsorsFrom))
    const { id } = await insertWithSlug(input.name, (slug) =>
      tx
        .insert(tournaments)
        .values({ ...values, ...sponsors, slug })
        .onConflictDoNothing()
        .returning(),
    )
    await saveStages(tx, id, stageColumns(input.stages ?? usualStages(input.game)))
    await logChange(ctx, tx, { id, organizationId }, msg('Created {tournament}', { tournament: input.name }))
    return id
  })
}

async function sponsorsToCopy(tx: Tx, organizationId: Id<'organization'>, originalId: Id<'tournament'>) {
  const original = await getTournament(tx, originalId)
  if (original.organizationId !== organizationId) throw notFound('tournament')
  const { ownSponsors, withOrganizationSponsors } = original
  for (const { logoUrl } of ownSponsors) await requireImage(tx, 'sponsorsFrom', logoUrl)
  return { ownSponsors, withOrganizationSponsors }
}

function detailsColumns({ bannerUrl = null, ...input }: DetailsInput) {
  const { overview, rulesAndRegulations, importantDetails, streamingPlatform, streamingUrls } = input
  return { bannerUrl, overview, rulesAndRegulations, importantDetails, streamingPlatform, streamingUrls }
}

function termsColumns({ entryFee, listPrice = null, prizePool, refundPercent, refundHours }: TermsInput) {
  return { entryFee, listPrice, prizePool, totalPrizepool: prizeSum({ prizePool }), refundPercent, refundHours }
}

export function columnsOf(input: TournamentInput) {
  const { name, game, slots, substitutes, roomReleaseMinutes, timeZone } = input
  const { firstSlot, needsApproval, checkInOpens = null, checkInCloses, disputeMinutes, wildCardSlots } = input
  const instantOf = (date: string, time: string) => DateTime.fromISO(`${date}T${time}`, { zone: timeZone }).toJSDate()
  const registrationOpensAt = instantOf(input.registrationStartDate, input.registrationStartTime)
  const registrationClosesAt = instantOf(input.registrationEndDate, input.registrationEndTime)
  // The times as typed are in order, but an hour that daylight saving skips can still swap them.
  if (registrationClosesAt <= registrationOpensAt) {
    throw new Refusal('invalid_input', { fault: msg('Registration must end after it starts') }).at(
      'registrationEndDate',
    )
  }
  return {
    name,
    ...settleGameTerms(input),
    slots,
    substitutes,
    roomReleaseMinutes,
    timeZone,
    firstSlot,
    typedLineups: input.typedLineups || !hasProfiles(game),
    questions: input.questions,
    emailDomains: input.emailDomains,
    ...(input.tierIds && { tierIds: input.tierIds }),
    entryCode: input.entryCode ?? null,
    unlisted: input.unlisted,
    needsApproval,
    checkInOpens,
    checkInCloses,
    disputeMinutes,
    wildCardSlots,
    wildCardFee: wildCardSlots > 0 ? input.wildCardFee : 0,
    wildCardStage: wildCardSlots > 0 ? (input.wildCardStage ?? null) : null,
    ...detailsColumns(input),
    ...scoringOf(input),
    ...termsColumns(input),
    registrationOpensAt,
    registrationClosesAt,
    startsAt: instantOf(input.scheduledDate, input.scheduledTime),
  }
}

function scoringOf({
  game,
  scoring: name = battleRoyaleOf(game).preset,
  placementPoint,
  killPoints,
  tieBreaks,
}: TournamentInput) {
  const preset = PRESETS[name]
  const places = Math.max(0, ...(placementPoint ?? []).map(({ rank }) => rank))
  const pointsAt = (place: number) => placementPoint?.find(({ rank }) => rank === place)?.point ?? 0
  const scoring = {
    placementPoints: placementPoint
      ? Array.from({ length: places }, (_, index) => pointsAt(index + 1))
      : preset.placementPoints,
    pointsPerKill: killPoints ?? preset.pointsPerKill,
    tieBreaks: tieBreaks ?? preset.tieBreaks,
  }
  const isCustom = Boolean(placementPoint) || scoring.pointsPerKill !== preset.pointsPerKill
  return { scoring, preset: isCustom ? null : name }
}
