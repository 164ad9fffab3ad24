import type { ReactNode } from 'react'
import { SIDES, type Side, winnerOfResult } from '#rules/duels/duel.ts'
import { t } from '#ui/language.tsx'
import { Games, type Score } from './games.tsx'
import { type Duel, type DuelProps, nameOf } from './use-duel.ts'

function describeReport(duel: Duel, { games }: Score): string | undefined {
  if (games.length === 0) return undefined
  const winner = winnerOfResult({ games, forfeits: [false, false] })
  return winner === null ? t('A draw') : t('{team} wins', { team: nameOf(duel, winner) })
}

/** What each side has reported, with what the viewer can do about it. */
export function Reports({ duel, action }: DuelProps & { action?: (report: Score, side: Side) => ReactNode }) {
  return (
    <div className="flex flex-wrap gap-3 empty:hidden">
      {SIDES.map((side) => {
        const report = duel.reports[side]
        if (!report) return null
        return (
          <div key={side} className="stack min-w-0 grow basis-72 gap-2 rounded-md border border-line p-3">
            <div>
              <h3 className="truncate text-muted text-sm">{t('Reported by {team}', { team: nameOf(duel, side) })}</h3>
              <p className="heading text-xl">{describeReport(duel, report)}</p>
            </div>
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
