import { type Tally, TIERS } from '../ranking.ts'
import { type Contender, emptyTally } from '../standings.ts'
import { type Duel, type DuelResult, gamesWon, otherSide, SIDES, type Side, winnerOf, winnerOfResult } from './duel.ts'
import type { DuelRecord } from './record.ts'

export type DuelTally = Tally & { record: DuelRecord }

function tierOf({ disqualified, withdrawn }: Contender): Tally['tier'] {
  if (disqualified) return TIERS.disqualified
  return withdrawn ? TIERS.droppedOut : TIERS.played
}

function emptyDuelTally(contender: Contender): DuelTally {
  const record = { draws: 0, losses: 0, headToHead: 0, buchholz: 0, gameDifference: 0, scoreDifference: 0, outIn: null }
  return Object.assign(emptyTally(contender), { tier: tierOf(contender), record })
}

/** Where nobody wins it is a draw, but for a side that forfeits. */
export function outcomeFor(side: Side, result: DuelResult): 'won' | 'drawn' | 'lost' {
  const winner = winnerOfResult(result)
  if (winner === side) return 'won'
  return winner === null && !result.forfeits[side] ? 'drawn' : 'lost'
}

/** A forfeit or a bye counts as the fewest games that win the duel, without a score. */
function addDuel(tally: DuelTally, duel: Duel, side: Side): void {
  const { record } = tally
  const { games = [], forfeits } = duel.result ?? {}
  const other = otherSide(side)
  const outcome = duel.result ? outcomeFor(side, duel.result) : 'won'
  const hasForfeited = forfeits?.[side] ?? false
  if (!hasForfeited) tally.matches += 1
  if (outcome === 'won') tally.wins += 1
  else if (outcome === 'drawn') record.draws += 1
  else record.losses += 1

  const toWin = Math.floor(duel.bestOf / 2) + 1
  const won = gamesWon(games)
  if (games.length > 0) record.gameDifference += won[side] - won[other]
  else record.gameDifference += hasForfeited ? -toWin : toWin
  for (const score of games) record.scoreDifference += score[side] - score[other]
}

/** What each contender's part in these decided duels adds up to. Its total is its wins, with bonuses and penalties. */
export function tallyDuels(contenders: readonly Contender[], decided: readonly Duel[]): Map<string, DuelTally> {
  const tallies = new Map(contenders.map((contender) => [contender.entryId, emptyDuelTally(contender)]))
  for (const duel of decided) {
    for (const side of SIDES) {
      const tally = tallies.get(duel.entryIds[side] ?? '')
      if (tally) addDuel(tally, duel, side)
    }
  }
  for (const tally of tallies.values()) tally.total = tally.wins + tally.adjustment
  return tallies
}

/** Each side of each duel whose two teams are both in the table. */
export function* meetingsIn(tallies: ReadonlyMap<string, DuelTally>, decided: readonly Duel[]) {
  for (const duel of decided) {
    for (const side of SIDES) {
      const own = tallies.get(duel.entryIds[side] ?? '')
      const opponent = tallies.get(duel.entryIds[otherSide(side)] ?? '')
      if (own && opponent) yield { own, opponent, hasWon: winnerOf(duel) === side }
    }
  }
}
