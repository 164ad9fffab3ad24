import { eq } from 'drizzle-orm'
import { faultOf } from '#contract/faults.ts'
import { Refusal } from '#contract/refusals.ts'
import type { SeriesInput } from '#contract/scrims.ts'
import { termsInput } from '#contract/tournament-input.ts'
import { checkMayCharge, logChange, personBehind } from '#hosting/organizations/index.ts'
import { lockSeries, type Series, series } from '#hosting/series/index.ts'
import { requireOwnTiers } from '#hosting/tiers/index.ts'
import { teams } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { insertWithSlug } from '#platform/db/slug.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { makeNextLobby, removeUnopenedLobby } from './next-lobby.ts'

/** Each one makes work for the site every day. */
const CREATIONS = { name: 'series', most: 30, seconds: 86_400 }

export function createSeries(
  ctx: Context,
  organizationId: Id<'organization'>,
  input: SeriesInput,
): Promise<Id<'series'>> {
  return ctx.db.transact(async (tx) => {
    const personId = await personBehind(tx, ctx.actorId)
    await throttle(tx, CREATIONS, personId ?? organizationId, ctx.clock())
    const scoring = input.scoring ?? battleRoyaleOf(input.game).preset
    const values = {
      ...input,
      organizationId,
      scoring,
      reserved: await nameReserved(tx, input),
      createdAt: ctx.clock(),
    }
    await requireOwnTiers(tx, values)
    const made = await insertWithSlug(input.name, (slug) =>
      tx
        .insert(series)
        .values({ ...values, slug })
        .onConflictDoNothing()
        .returning(),
    )
    await requireSoundTerms(ctx, tx, made)
    await logChange(ctx, tx, { organizationId }, msg('Started the scrims {series}', { series: input.name }))
    await makeNextLobby(ctx, tx, made)
    return made.id
  })
}

export function changeSeries(ctx: Context, id: Id<'series'>, input: SeriesInput): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const before = await lockSeries(tx, id)
    const fixed = (['game', 'mode', 'scoring'] as const).find(
      (field) => (input[field] ?? before[field]) !== before[field],
    )
    if (fixed) throw new Refusal('series_fixed').at(fixed)
    const changes = { ...input, reserved: await nameReserved(tx, input, before), idleLobbies: 0 }
    const after = onlyRow(await tx.update(series).set(changes).where(eq(series.id, id)).returning())
    await requireOwnTiers(tx, after)
    await requireSoundTerms(ctx, tx, after)
    await logChange(ctx, tx, { organizationId: after.organizationId }, describeChange(before, after))
    const removed = await removeUnopenedLobby(ctx, tx, before)
    await makeNextLobby(ctx, tx, after, removed)
  })
}

/** Judges the series as it is saved, since a call may give only some of its terms. A paused one charges nobody. */
async function requireSoundTerms(ctx: Context, tx: Tx, saved: Series): Promise<void> {
  const [conflict] = termsInput.safeParse(saved).error?.issues ?? []
  if (conflict) throw new Refusal('invalid_input', { fault: faultOf(conflict) }).at(conflict.path.join('.'))
  if (!saved.paused) await checkMayCharge({ ...ctx, db: tx }, saved, saved.entryFee)
}

/** A team that has disbanded since it was listed stays as a name. */
async function nameReserved(
  tx: Tx,
  { reserved, game, mode }: SeriesInput,
  before?: Series,
): Promise<Series['reserved']> {
  const refuse = (fault: Words) => new Refusal('invalid_input', { fault }).at('reserved')
  const named: Series['reserved'] = []
  for (const [index, listed] of reserved.entries()) {
    if ('name' in listed) named.push(listed)
    else {
      const [team] = await tx.select().from(teams).where(eq(teams.id, listed.teamId))
      const name = team?.name ?? before?.reserved.find(({ teamId }) => teamId === listed.teamId)?.name
      if (!name) throw refuse(msg('There is no team at the link of reserved slot {slot}', { slot: index + 1 }))
      if (mode === 'solo' || (team && team.game !== game))
        throw refuse(
          msg('{name} cannot play {game} {mode, select, solo {solo} duo {duo} other {squad}} scrims', {
            name,
            game: GAMES[game].name,
            mode,
          }),
        )
      named.push({ name, teamId: team?.id })
    }
  }
  const twice = named.find(
    ({ name }, index) => named.findIndex((other) => plainName(other.name) === plainName(name)) < index,
  )
  if (twice) throw refuse(msg('{name} is reserved twice', { name: twice.name }))
  return named
}

function describeChange(before: Series, { name, paused }: Series): Words {
  if (paused === before.paused) return msg('Changed the scrims {series}', { series: name })
  return paused
    ? msg('Paused the scrims {series}', { series: name })
    : msg('Resumed the scrims {series}', { series: name })
}
