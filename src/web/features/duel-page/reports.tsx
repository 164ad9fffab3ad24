import type { ReactNode } from 'react'
import { SIDES, type Side } from '#rules/duels/duel.ts'
import { Games, type Score } from './games.tsx'
import { type DuelProps, nameOf } from './use-duel.ts'

/** What each side has reported, with what the viewer can do about it. */
export function Reports({ duel, action }: DuelProps & { action?: (report: Score, side: Side) => ReactNode }) {
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {SIDES.map((side) => {
        const report = duel.reports[side]
        if (!report) return null
        return (
          <div key={side} className="stack min-w-0 grow basis-72 gap-2 rounded-md border border-line p-3">
            <h3 className="font-semibold text-sm">Reported by {nameOf(duel, side)}</h3>
            <Games duel={duel} score={report} />
            {action?.(report, side)}
          </div>
        )
      })}
    </div>
  )
}

/** A report as a result to send. */
export const resultOf = ({ games, forfeits }: Score) => (games.length > 0 ? { games } : { forfeits })
