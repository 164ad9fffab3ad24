import { and, eq, inArray } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { lineupsOf, withAccountsOnly } from '#hosting/entries/index.ts'
import { type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { slots } from '#play/groups/index.ts'
import { type FinalOrder, readFinalOrder } from '#play/placements/index.ts'
import { disputesCloseAtOf, topPlayers } from '#play/results/index.ts'
import { tiesAcross } from '#rules/advancement.ts'
import { isElimination } from '#rules/formats/names.ts'
import { msg, namesOf, type Words } from '#rules/messages.ts'
import { foldName } from '#rules/names.ts'
import { inPrizeOrder, isPlace, type Prize, prizeCuts, prizeKey, prizeName, titleOf } from '#rules/prizes.ts'
import { type PlacePrize, splitPrizes } from '#rules/shared-prizes.ts'
import { isDrawn } from '#rules/stages.ts'
import { prizeWinners } from './tables.ts'

/** Whom the organizer names for the prizes that no table decides. */
export type Choices = Parsed<'POST /tournaments/:id/awards', 'body'>
type Nominee = NonNullable<Choices['mvp']>
export type Winner = typeof prizeWinners.$inferSelect

const MOST_CANDIDATES = 100

const isSame = (a: Nominee, b?: Nominee) => a.entryId === b?.entryId && (a.userId ?? null) === (b.userId ?? null)

export function storedWinners(db: Db, { id }: Pick<Tournament, 'id'>): Promise<Winner[]> {
  return db.select().from(prizeWinners).where(eq(prizeWinners.tournamentId, id))
}

type Placed = FinalOrder[number]

/** Outside an elimination each place of the last stage has one winner, so the organizer decides a tie that money depends on. */
function onePrizeForEachPlace(prizePool: readonly Prize[], finalists: Placed[]): PlacePrize<Placed>[] {
  const rows = finalists.map(({ row }) => row)
  const [tie] = tiesAcross(rows, prizeCuts(prizePool))
  if (tie) throw new Refusal('tie_on_a_prize', { names: namesOf(tie) })
  const prizes = inPrizeOrder(prizePool).filter(isPlace)
  return prizes.flatMap(({ rank, amount }) => {
    const row = finalists[rank - 1]
    return row && amount > 0 ? { row, rank, amount, shared: false } : []
  })
}

async function sharedPrizes(db: Db, { id, prizePool }: Tournament, order: FinalOrder): Promise<PlacePrize<Placed>[]> {
  const stageIds = [...new Set(order.map(({ row }) => row.stageId))]
  const seeds = await db
    .select()
    .from(slots)
    .where(and(eq(slots.tournamentId, id), inArray(slots.stageId, stageIds)))
  const seedOf = new Map(seeds.map(({ stageId, entryId, slot }) => [`${stageId} ${entryId}`, slot]))
  const seeded = order.map((one) => ({ ...one, slot: seedOf.get(`${one.row.stageId} ${one.row.entryId}`) ?? 0 }))
  return splitPrizes(prizePool, seeded).filter(({ row }) => row.canWin)
}

/** No ruling can part teams that went out in an earlier stage, so those share their prizes as in an elimination. */
async function prizesByPlace(db: Db, tournament: Tournament, order: FinalOrder, finalists: Placed[], stage?: Stage) {
  const shared = await sharedPrizes(db, tournament, order)
  if (stage && isElimination(stage)) return shared
  const ofEarlierStages = shared.filter(({ row: placed }) => placed.row.stageId !== stage?.id)
  return [...onePrizeForEachPlace(tournament.prizePool, finalists), ...ofEarlierStages]
}

/** Read from the final order, so that a prize cannot differ from a place. */
async function readContest(db: Db, tournament: Tournament) {
  const { prizePool, headToHead } = tournament
  const lastPrizePlace = Math.max(1, ...prizePool.filter(isPlace).map(({ rank }) => rank))
  const order = await readFinalOrder(db, tournament.id, lastPrizePlace)
  const stages = await stagesOf(db, tournament.id)
  const stage = stages.findLast(isDrawn)
  const finalists = order.filter(({ row, canWin }) => canWin && row.stageId === stage?.id)
  const rows = finalists.map(({ row }) => row)
  const placePrizes = await prizesByPlace(db, tournament, order, finalists, stage)
  const places = placePrizes.map(({ row: placed, ...prize }) => ({
    ...prize,
    entryId: placed.row.entryId,
    name: placed.row.name,
  }))
  const toName = inPrizeOrder(prizePool).filter((prize) => !isPlace(prize) && prize.amount > 0)
  const contendingIds = new Set<string>(rows.map(({ entryId }) => entryId))
  const everyPlayer = stage && toName.length > 0 && !headToHead ? await topPlayers(db, stage) : []
  const players = everyPlayer.filter(({ entryId }) => contendingIds.has(entryId))
  // Of players level on kills, the one whose team ranks higher.
  const withMostKills = players.filter(({ kills }) => kills === players[0]?.kills)
  const [topFragger] = rows.flatMap((row) => withMostKills.filter(({ entryId }) => entryId === row.entryId))
  const inOrder = headToHead ? rows : rows.toSorted((a, b) => b.kills - a.kills)
  const candidateTeams = toName.length > 0 ? inOrder : []
  const mostKills: Nominee | undefined = headToHead ? undefined : (topFragger ?? candidateTeams[0])
  const earlier = await storedWinners(db, tournament)

  /** Who gets a prize unless the organizer names another: whom they named before, or for the MVP the most kills. */
  function defaultFor(prize: Prize): Nominee | undefined {
    const named = earlier.find((winner) => winner.named && prizeKey(titleOf(winner)) === prizeKey(prize))
    if (named && contendingIds.has(named.entryId)) return { entryId: named.entryId, userId: named.playerId }
    return prize.rank === 'mvp' ? mostKills : undefined
  }
  return {
    stageId: stage?.id ?? null,
    places,
    toName,
    topFragger,
    candidateTeams,
    mostKills,
    contendingIds,
    defaultFor,
  }
}
type Contest = Awaited<ReturnType<typeof readContest>>

/** Those with most kills, or head to head the best ranks, and whoever was named at an earlier finish, or else those that a search finds. */
function teamsToOffer({ candidateTeams, toName, defaultFor }: Contest, search?: string) {
  if (search) {
    const folded = foldName(search)
    return candidateTeams.filter(({ name }) => foldName(name).includes(folded)).slice(0, MOST_CANDIDATES)
  }
  const namedIds = toName.map((prize) => defaultFor(prize)?.entryId)
  return candidateTeams.filter(({ entryId }, index) => index < MOST_CANDIDATES || namedIds.includes(entryId))
}

async function candidatesOf(db: Db, { mode }: Tournament, contest: Contest, search?: string) {
  const { topFragger } = contest
  const best = teamsToOffer(contest, search)
  const teamIds = mode === 'solo' ? [] : best.map(({ entryId }) => entryId)
  const players = groupBy(withAccountsOnly(await lineupsOf(db, teamIds)), ({ entryId }) => entryId)
  const candidates = best.flatMap(({ entryId, name }): (Nominee & { name: Words })[] => [
    { entryId, name },
    ...(players.get(entryId) ?? []).map(({ userId, inGameName }) => ({
      entryId,
      userId,
      name: `${inGameName}, ${name}`,
    })),
  ])
  if (search || !topFragger) return candidates
  const first = {
    ...topFragger,
    name: msg('{player}, {team} ({kills, plural, one {# kill} other {# kills}})', {
      player: topFragger.name,
      team: topFragger.team,
      kills: topFragger.kills,
    }),
  }
  return [first, ...candidates.filter((candidate) => !isSame(candidate, topFragger))]
}

export async function previewAwards(
  db: Db,
  tournament: Tournament,
  now: Date,
  search?: string,
): Promise<Parsed<'GET /tournaments/:id/awards'>> {
  const contest = await readContest(db, tournament)
  const { places, toName, stageId, defaultFor } = contest
  return {
    places,
    toName: toName.map((prize) => ({ ...prize, byDefault: defaultFor(prize) ?? null })),
    mvpCandidates: await candidatesOf(db, tournament, contest, search),
    moreCandidates: contest.candidateTeams.length > MOST_CANDIDATES,
    disputesCloseAt: stageId && (await disputesCloseAtOf(db, tournament, stageId, now)),
  }
}

/** Undefined where the prize goes to nobody. */
function nomineeFor(prize: Prize, choices: Choices, { defaultFor }: Contest, headToHead: boolean): Nominee | undefined {
  const { mvp, awards = [] } = choices
  if (prize.rank === 'mvp') {
    if (mvp === null && !headToHead) throw new Refusal('mvp_did_not_play')
    if (mvp === null) return undefined
    const nominee = mvp ?? defaultFor(prize)
    if (!nominee && headToHead) throw new Refusal('award_unnamed', { award: prizeName(prize) }).at('mvp')
    return nominee
  }
  const choice = awards.find(({ name }) => prizeKey({ rank: 'award', name }) === prizeKey(prize))
  if (choice) return choice.entryId ? { entryId: choice.entryId, userId: choice.userId } : undefined
  const earlier = defaultFor(prize)
  if (!earlier) throw new Refusal('award_unnamed', { award: prize.name ?? '' }).at('awards')
  return earlier
}

function requireKnownAwards({ awards = [] }: Choices, { toName }: Contest): void {
  const keys = toName.map(prizeKey)
  const unknown = awards.find(({ name }) => !keys.includes(prizeKey({ rank: 'award', name })))
  if (unknown) throw new Refusal('no_such_award', { award: unknown.name }).at('awards')
}

/** Who would hold each prize if the tournament finished now, in the prizes' order. */
export async function decideWinners(db: Db, tournament: Tournament, choices: Choices): Promise<Winner[]> {
  const contest = await readContest(db, tournament)
  requireKnownAwards(choices, contest)
  const nominations = contest.toName.flatMap((prize) => {
    const nominee = nomineeFor(prize, choices, contest, tournament.headToHead)
    return nominee ? { prize, nominee } : []
  })
  const nominatedIds = nominations.map(({ nominee }) => nominee.entryId)
  const lineups = await lineupsOf(db, nominatedIds)
  for (const { prize, nominee } of nominations) {
    const isDefault = isSame(nominee, contest.topFragger) || isSame(nominee, contest.defaultFor(prize))
    const isOfEntry = !nominee.userId || isDefault || lineups.some((place) => isSame(nominee, place))
    if (isOfEntry && contest.contendingIds.has(nominee.entryId)) continue
    if (prize.rank === 'mvp') throw new Refusal('mvp_did_not_play')
    throw new Refusal('award_winner_did_not_play', { award: prize.name ?? '' }).at('awards')
  }

  const tournamentId = tournament.id
  const byPlace = contest.places.map(({ rank, shared, amount, entryId }) => ({
    tournamentId,
    rank,
    awardName: '',
    shared,
    amount,
    entryId,
    playerId: null,
    named: false,
  }))
  const byName = nominations.map(({ prize, nominee }) => ({
    tournamentId,
    rank: prize.rank,
    awardName: prize.name ?? '',
    shared: false,
    amount: prize.amount,
    entryId: nominee.entryId,
    playerId: nominee.userId ?? null,
    named: prize.rank === 'award' || !isSame(nominee, contest.mostKills),
  }))
  return [...byPlace, ...byName]
}
