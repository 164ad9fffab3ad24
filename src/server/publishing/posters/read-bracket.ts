import { and, eq, or } from 'drizzle-orm'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { duels } from '#play/brackets/index.ts'
import { presentDuel, roundsOf, shownDuels } from '#play/duels/index.ts'
import { BRACKET_ROOM, FORFEIT_SCORE, hasBothTeams, type PosterRound, type PosterSide } from '#rules/bracket-posters.ts'
import { forBoth, keyOfRound, type Side, shownScore } from '#rules/duels/duel.ts'
import { atAGlance } from '#rules/duels/glance.ts'
import { isReset } from '#rules/duels/tree.ts'
import { msg, type Words } from '#rules/messages.ts'

function sideOf(duel: ReturnType<typeof presentDuel>, side: Side): PosterSide<Words> {
  const { name, seed } = duel.sides[side]
  const entryId = duel.entryIds[side]
  if (!entryId || name === null) return { seed: null, name: duel.status === 'bye' ? msg('Bye') : '', score: '' }
  if (duel.forfeits.includes(entryId)) return { seed, name, score: FORFEIT_SCORE, outcome: 'lost' }
  const score = String(shownScore(duel.games, duel.bestOf)?.[side] ?? '')
  if (!duel.winnerId) return { seed, name, score }
  return { seed, name, score, outcome: duel.winnerId === entryId ? 'won' : 'lost' }
}

/** The rounds of an elimination that an image of any size shows. A reset is left out unless it is needed. */
export async function readBracket(db: Db, stage: Stage): Promise<PosterRound<Words>[]> {
  const rounds = await roundsOf(db, stage)
  const trees = Object.values(BRACKET_ROOM).flatMap((room) => atAGlance(rounds, room))
  const inSomeSize = new Set(trees.flatMap(({ columns, below }) => [...columns, ...below]))
  const shown = rounds.filter((round) => inSomeSize.has(round))
  const inRounds = shown.map(({ bracket, round }) => and(eq(duels.bracket, bracket), eq(duels.round, round)))
  const rows = await shownDuels(db, and(eq(duels.stageId, stage.id), or(...inRounds)))
  const byRound = groupBy(rows, keyOfRound)
  const withPairs = rounds.map(({ bracket, round, name, duels: count, decided }) => {
    const ofRound = (byRound.get(keyOfRound({ bracket, round })) ?? []).map((row) => presentDuel(row, stage))
    const pairs = ofRound.map((duel) => forBoth((side) => sideOf(duel, side)))
    return { bracket, round, name, duels: count, decided, pairs }
  })
  return withPairs.filter((round) => !isReset(round) || round.pairs.some(hasBothTeams))
}
