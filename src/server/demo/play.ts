import { DateTime } from 'luxon'
import { tournamentInput } from '#contract/tournament-input.ts'
import { type Application, inviteTeams } from '#hosting/entries/index.ts'
import { createTournament, dateFields, getTournament } from '#hosting/tournaments/index.ts'
import { placeOrder, validatePayment } from '#money/payments/index.ts'
import { confirmPayout, giveUpiId, previewAwards, prizesOf, recordTransfer } from '#money/prizes/index.ts'
import type { Context } from '#platform/context.ts'
import { payOnSandbox } from '#platform/gateway/sandbox.ts'
import { setRoom } from '#play/matches/index.ts'
import { postResult } from '#play/results/index.ts'
import { scheduleMatch } from '#play/schedules/index.ts'
import { BATTLE_ROYALES } from '#rules/battle-royale.ts'
import { LINEUP_SIZE, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { pick, type Random, shuffled } from '#rules/random.ts'
import { closeAndDraw, finishTournament, publishTournament } from '#workflows/lifecycle/index.ts'
import { type Fixture, INVITED_TEAMS, TEXTS } from './cast.ts'

export interface Side {
  game: ProfileGame
  teamId: Id<'team'>
  leaderId: Id<'user'>
  userIds: Id<'user'>[]
}

export interface Cast {
  organizerId: Id<'user'>
  organizationId: Id<'organization'>
  sides: Side[]
  soloIds: Id<'user'>[]
}

const MATCHES_PER_STAGE = 5
const GAP = { minutes: 45 }

/** A live BGMI event has played three matches, and the room of its fourth is already out. */
function startOf({ state, game }: Fixture, now: DateTime): DateTime {
  const evening = now.set({ hour: 19, minute: 0 })
  if (state === 'live') return now.minus({ minutes: game === 'BGMI' ? 3 * GAP.minutes - 14 : 2 * GAP.minutes + 5 })
  return state === 'open' ? evening.plus({ days: game === 'BGMI' ? 27 : 28 }) : evening.minus({ days: 9 })
}

/** Takes one tournament as far as its state says, with the clock turned back for what has already happened. */
export async function playFixture(present: Context, cast: Cast, fixture: Fixture, random: Random): Promise<void> {
  const now = DateTime.fromJSDate(present.clock(), { zone: 'Asia/Kolkata' })
  const start = startOf(fixture, now).startOf('minute')
  const opens = start.minus({ days: 30 })
  const closes = start.minus({ hours: 3 })
  const at = (time: DateTime): Context => ({ ...present, actorId: cast.organizerId, clock: () => time.toJSDate() })

  const times = dateFields(opens, closes, start)
  const id = await createTournament(
    at(opens),
    cast.organizationId,
    tournamentInput.parse({ ...TEXTS, ...fixture, ...times }),
  )
  await publishTournament(at(opens), id)
  for (const application of applicationsFor(cast, fixture)) await enter(at(opens), id, application)
  if (fixture.invited > 0) await inviteTeams(at(opens), id, shuffled(random, INVITED_TEAMS).slice(0, fixture.invited))
  if (fixture.state === 'open') return

  let time = start
  const stageCount = fixture.stages?.length ?? 1
  for (let stage = 0; stage < stageCount; stage++) {
    const groups = await closeAndDraw(at(closes), id)
    for (let played = 0; played < MATCHES_PER_STAGE; played++, time = time.plus(GAP)) {
      const map = pick(random, BATTLE_ROYALES[fixture.game].maps)
      for (const group of groups) {
        const match = await scheduleMatch(at(closes), group.id, { map, startsAt: time.toJSDate() })
        const digits = (count: number) => random().toFixed(count).slice(2)
        await setRoom(at(closes), match.id, { roomId: digits(8), password: digits(4) })
        if (time > now) continue
        const rows = inventResult(group.entries, LINEUP_SIZE[fixture.mode], random)
        await postResult(at(time), cast.organizerId, { tournamentId: id, matchId: match.id, rows })
      }
    }
    if (fixture.state === 'live') return
  }
  await finish(at(time), cast, id, fixture)
}

/** The demo player is MVP wherever they reach the last stage. Their BGMI prize is still to be claimed. */
async function finish(ctx: Context, { sides }: Cast, id: Id<'tournament'>, { game }: Fixture): Promise<void> {
  const userId = sides[0]?.leaderId ?? ''
  const tournament = await getTournament(ctx.db, id)
  const { mvpCandidates } = await previewAwards(ctx.db, tournament, ctx.clock())
  const mvp = mvpCandidates.find((candidate) => candidate.userId === userId)
  await finishTournament(ctx, id, { mvp })
  const { payouts } = await prizesOf(ctx, userId, { limit: 100 })
  if (game === 'BGMI') return
  for (const { _id: payoutId, tournamentId } of payouts) {
    if (tournamentId !== id) continue
    await giveUpiId(ctx, payoutId, 'demo.player@demobank')
    await recordTransfer(ctx, payoutId, { reference: 'DEMO0001', withheld: 0 })
    await confirmPayout(ctx, payoutId)
  }
}

/** The demo player's own team is left out of open tournaments, so that there is something to register for. */
function applicationsFor(cast: Cast, { game, mode, state }: Fixture): Application[] {
  if (mode === 'solo') return cast.soloIds.map((userId) => ({ userId }))
  return cast.sides
    .filter((side) => side.game === game)
    .slice(state === 'open' ? 1 : 0)
    .map(({ leaderId, teamId, userIds }) => ({ userId: leaderId, teamId, lineup: userIds.slice(0, LINEUP_SIZE[mode]) }))
}

export async function enter(ctx: Context, tournamentId: Id<'tournament'>, application: Application): Promise<void> {
  const { order } = await placeOrder(ctx, tournamentId, application)
  if (!order?.gatewayOrderId) return
  const paid = await payOnSandbox(ctx.db, ctx.secrets, order.gatewayOrderId, 'captured')
  await validatePayment(ctx, order, paid.razorpay_payment_id, paid.razorpay_signature)
}

/** Teams that last longer tend to get more kills. */
export function inventResult(lobby: { entryId: Id<'entry'> }[], players: number, random: Random) {
  return shuffled(random, lobby).map(({ entryId }, index) => ({
    entryId,
    placement: index + 1,
    kills: Math.floor((random() + 0.3) * players * 2.5 * (1 - index / lobby.length) ** 2 + random() * 2),
  }))
}
