import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { inContention, tiesAcross } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH } from '#rules/paths.ts'
import { PRIZE_NAMES, type Prize, prizeCuts } from '#rules/terms.ts'
import { counted, listed } from '#rules/words.ts'
import { requireAnswered } from '../disputes/index.ts'
import { getEntry, leaderIdOf, lineupsOf } from '../entries/index.ts'
import { notify } from '../notifications/index.ts'
import { logChange } from '../organizations/index.ts'
import { computeTable, lastDisputeChance, requireFinished, topPlayers } from '../results/index.ts'
import {
  announce,
  getStage,
  lockRunningTournament,
  reachMilestone,
  stagesOf,
  type Tournament,
} from '../tournaments/index.ts'
import { payouts } from './tables.ts'

type Mvp = NonNullable<Parsed<'POST /tournaments/:id/complete', 'body'>['mvp']>

const MVP_CANDIDATES = 100

/** Read from the table that players see, so that a prize cannot differ from a rank. Only those who played can win. */
async function winnersOf(db: Db, { id, prizePool }: Tournament) {
  const table = await computeTable(db, id, {})
  const rows = inContention(table.rows)
  const [tie] = tiesAcross(table.rows, prizeCuts(prizePool))
  if (tie) throw new Refusal('tie_on_a_prize', { names: listed(tie) })
  const prizes = prizePool.filter(({ amount }) => amount > 0)
  const places = prizes.flatMap((prize) => {
    const row = prize.rank !== 'mvp' && rows[prize.rank - 1]
    return row ? { ...prize, entryId: row.entryId, name: row.name } : []
  })
  const mvpPrize = prizes.find(({ rank }) => rank === 'mvp')
  const players = mvpPrize && table.stageId ? await topPlayers(db, await getStage(db, table.stageId)) : []
  // Of players level on kills, the one whose team ranks higher.
  const [star] = rows.flatMap(
    (row) => players.find(({ entryId, kills }) => entryId === row.entryId && kills === players[0]?.kills) ?? [],
  )
  return {
    places,
    mvpPrize,
    star,
    stageId: table.stageId,
    byKills: mvpPrize ? rows.toSorted((a, b) => b.kills - a.kills) : [],
  }
}

export async function previewAwards(
  db: Db,
  tournament: Tournament,
  now: Date,
): Promise<Parsed<'GET /tournaments/:id/awards'>> {
  const { places, star, byKills, stageId } = await winnersOf(db, tournament)
  const disputesCloseAt = stageId && (await lastDisputeChance(db, tournament, stageId, now))
  const best = byKills.slice(0, MVP_CANDIDATES)
  const teamIds = tournament.mode === 'solo' ? [] : best.map(({ entryId }) => entryId)
  const players = groupBy(await lineupsOf(db, teamIds), ({ entryId }) => entryId)
  const mvpCandidates = best.flatMap(({ entryId, name }): (Mvp & { name: string })[] => [
    { entryId, name },
    ...(players.get(entryId) ?? []).map(({ userId, inGameName }) => ({
      entryId,
      userId,
      name: `${inGameName}, ${name}`,
    })),
  ])
  if (!star) return { places, disputesCloseAt, mvpCandidates }
  const first = { ...star, name: `${star.name}, ${star.team} (${counted(star.kills, 'kill')})` }
  return {
    places,
    disputesCloseAt,
    mvpCandidates: [
      first,
      ...mvpCandidates.filter(({ entryId, userId }) => entryId !== star.entryId || userId !== star.userId),
    ],
  }
}

export function completeTournament(ctx: Context, id: Id<'tournament'>, named?: Mvp): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const tournament = await lockRunningTournament(tx, id)
    const stages = await stagesOf(tx, id)
    for (const stage of stages) {
      if (!stage.drawSeed) throw new Refusal('stages_left', { stage: stage.name })
      if (!stages[stage.position]?.drawSeed) await requireFinished(tx, tournament, stage)
    }
    await requireAnswered(tx, id)
    const { places, mvpPrize, star, byKills } = await winnersOf(tx, tournament)
    for (const place of places) await award(ctx, tx, tournament, place)
    const mvp: Mvp | undefined = named ?? star ?? byKills[0]
    if (mvpPrize && mvp) {
      const isStar = mvp.entryId === star?.entryId && mvp.userId === star.userId
      const inLineup =
        !mvp.userId || isStar || (await lineupsOf(tx, [mvp.entryId])).some(({ userId }) => userId === mvp.userId)
      if (!inLineup || !byKills.some(({ entryId }) => entryId === mvp.entryId)) throw new Refusal('mvp_did_not_play')
      await award(ctx, tx, tournament, { ...mvpPrize, entryId: mvp.entryId, userId: mvp.userId })
    }
    await reachMilestone(tx, id, 'completedAt', ctx.clock())
    await logChange(ctx, tx, tournament, `Finished ${tournament.name}`)
    await announce(ctx, tx, id, 'standings')
  })
}

async function award(ctx: Context, tx: Tx, tournament: Tournament, { rank, amount, entryId, userId }: Prize & Mvp) {
  const entry = await getEntry(tx, entryId)
  const payeeId = userId ?? (await leaderIdOf(tx, entry))
  await tx.insert(payouts).values({
    tournamentId: tournament.id,
    rank: `${rank}` as const,
    entryId,
    gross: amount,
    payeeId,
    playerId: userId,
    createdAt: ctx.clock(),
  })
  await notify(ctx, tx, payeeId ? [payeeId] : [], {
    kind: 'prize',
    subject: `You won ${formatMoney(amount)} in ${tournament.name}`,
    text: `${entry.name} won the ${PRIZE_NAMES[rank]} prize of ${formatMoney(amount)} in ${tournament.name}. Give your UPI id to get it`,
    path: PRIZES_PATH,
  })
}
