import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { getEntry, leaderIdOf, lineupsOf, withAccountsOnly } from '#hosting/entries/index.ts'
import { getStage, type Tournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { computeTable, disputesCloseAtOf, topPlayers } from '#play/results/index.ts'
import { inContention, tiesAcross } from '#rules/advancement.ts'
import { formatMoney } from '#rules/money.ts'
import { PRIZES_PATH } from '#rules/paths.ts'
import { isPlace, type Prize, prizeCuts, prizeName } from '#rules/prizes.ts'
import { counted, listed } from '#rules/words.ts'
import { payouts } from './tables.ts'

export type Mvp = NonNullable<Parsed<'POST /tournaments/:id/complete', 'body'>['mvp']>

const MVP_CANDIDATES = 100

/** Read from the table that players see, so that a prize cannot differ from a rank. Only those who played can win. */
async function winnersOf(db: Db, { id, prizePool }: Tournament) {
  const table = await computeTable(db, id, {})
  const rows = inContention(table.rows)
  const [tie] = tiesAcross(table.rows, prizeCuts(prizePool))
  if (tie) throw new Refusal('tie_on_a_prize', { names: listed(tie) })
  const prizes = prizePool.filter(({ amount }) => amount > 0)
  const places = prizes.flatMap((prize) => {
    const row = isPlace(prize) && rows[prize.rank - 1]
    return row ? { ...prize, entryId: row.entryId, name: row.name } : []
  })
  const mvpPrize = prizes.find(({ rank }) => rank === 'mvp')
  const mvpStage = mvpPrize && table.stageId ? await getStage(db, table.stageId) : undefined
  const players = mvpStage ? await topPlayers(db, mvpStage) : []
  // Of players level on kills, the one whose team ranks higher.
  const withMostKills = players.filter(({ kills }) => kills === players[0]?.kills)
  const [topFragger] = rows.flatMap((row) => withMostKills.filter(({ entryId }) => entryId === row.entryId))
  return {
    places,
    mvpPrize,
    topFragger,
    stageId: table.stageId,
    byKills: mvpPrize ? rows.toSorted((a, b) => b.kills - a.kills) : [],
  }
}

export async function previewAwards(
  db: Db,
  tournament: Tournament,
  now: Date,
): Promise<Parsed<'GET /tournaments/:id/awards'>> {
  const { places, topFragger, byKills, stageId } = await winnersOf(db, tournament)
  const disputesCloseAt = stageId && (await disputesCloseAtOf(db, tournament, stageId, now))
  const best = byKills.slice(0, MVP_CANDIDATES)
  const teamIds = tournament.mode === 'solo' ? [] : best.map(({ entryId }) => entryId)
  const players = groupBy(withAccountsOnly(await lineupsOf(db, teamIds)), ({ entryId }) => entryId)
  const mvpCandidates = best.flatMap(({ entryId, name }): (Mvp & { name: string })[] => [
    { entryId, name },
    ...(players.get(entryId) ?? []).map(({ userId, inGameName }) => ({
      entryId,
      userId,
      name: `${inGameName}, ${name}`,
    })),
  ])
  if (!topFragger) return { places, disputesCloseAt, mvpCandidates }
  const first = { ...topFragger, name: `${topFragger.name}, ${topFragger.team} (${counted(topFragger.kills, 'kill')})` }
  return {
    places,
    disputesCloseAt,
    mvpCandidates: [
      first,
      ...mvpCandidates.filter(({ entryId, userId }) => entryId !== topFragger.entryId || userId !== topFragger.userId),
    ],
  }
}

/** Needs the tournament's lock. Without a `namedMvp`, the MVP is whoever has the most kills. */
export async function awardPrizes(ctx: Context, tx: Tx, tournament: Tournament, namedMvp?: Mvp): Promise<void> {
  const { places, mvpPrize, topFragger, byKills } = await winnersOf(tx, tournament)
  for (const place of places) await award(ctx, tx, tournament, place)

  const mvp: Mvp | undefined = namedMvp ?? topFragger ?? byKills[0]
  if (!mvpPrize || !mvp) return
  const isTopFragger = mvp.entryId === topFragger?.entryId && mvp.userId === topFragger.userId
  if (mvp.userId && !isTopFragger) {
    const lineup = await lineupsOf(tx, [mvp.entryId])
    if (!lineup.some(({ userId }) => userId === mvp.userId)) throw new Refusal('mvp_did_not_play')
  }
  if (!byKills.some(({ entryId }) => entryId === mvp.entryId)) throw new Refusal('mvp_did_not_play')
  await award(ctx, tx, tournament, { ...mvpPrize, entryId: mvp.entryId, userId: mvp.userId })
}

async function award(ctx: Context, tx: Tx, tournament: Tournament, { rank, amount, entryId, userId }: Prize & Mvp) {
  const entry = await getEntry(tx, entryId)
  const payeeId = userId ?? (await leaderIdOf(tx, entry))
  await tx.insert(payouts).values({
    tournamentId: tournament.id,
    rank,
    entryId,
    gross: amount,
    payeeId,
    playerId: userId,
    createdAt: ctx.clock(),
  })
  await notify(ctx, tx, payeeId ? [payeeId] : [], {
    kind: 'prize',
    subject: `You won ${formatMoney(amount)} in ${tournament.name}`,
    text: `${entry.name} won the ${prizeName({ rank })} prize of ${formatMoney(amount)} in ${tournament.name}. Give your UPI id to get it`,
    path: PRIZES_PATH,
  })
}
