import { drawSnake } from '../draw.ts'
import type { Duel } from '../duels/duel.ts'
import { type Closeness, keepApart } from '../duels/keep-apart.ts'
import type { DuelTieBreak } from '../duels/record.ts'
import { msg } from '../messages.ts'
import type { StagePlan } from '../plan.ts'
import { seededRandom, shuffled } from '../random.ts'
import type { Tally } from '../ranking.ts'
import { shownStageName } from '../shown-names.ts'
import { type Contender, rowsOf } from '../standings.ts'
import type { DuelFormat, StageFormat } from './stage-format.ts'

interface Particulars extends Omit<DuelFormat, 'findSizeFault' | 'deal' | 'tieBreaks' | 'tally' | 'rank'> {
  findTooMany?: StageFormat['findSizeFault']
  closeness(teams: number, groups: number): Closeness
  tieBreaks: readonly DuelTieBreak[]
  tally(contenders: readonly Contender[], duels: readonly Duel[]): Map<string, Tally>
}

const tooFew = ({ name }: StagePlan) =>
  msg('{stage} is head to head, so it needs at least 2 teams', { stage: shownStageName(name) })

/** Adds what all head-to-head formats do alike. */
export function duelFormat({ findTooMany, closeness, tieBreaks, tally, ...particulars }: Particulars): DuelFormat {
  return {
    ...particulars,
    findSizeFault: (stage, teams) => (teams < 2 ? tooFew(stage) : findTooMany?.(stage, teams)),
    deal(entrants, count, method, seed) {
      const ordered = method === 'snake' ? entrants : shuffled(seededRandom(seed), entrants)
      const apart = keepApart(ordered, closeness(entrants.length, count))
      return drawSnake(apart, count)
    },
    tieBreaks: () => tieBreaks,
    tally: (contenders, _results, _rules, duels = []) => tally(contenders, duels),
    rank: (contenders, _results, rules, duels = []) => ({ rows: rowsOf(tally(contenders, duels), rules) }),
  }
}
