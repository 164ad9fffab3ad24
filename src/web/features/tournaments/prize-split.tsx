import { Split } from 'lucide-react'
import { type Plan, roadmapOf } from '#rules/plan.ts'
import type { Prize } from '#rules/prizes.ts'
import { describeSplit, promisedSplits } from '#rules/shared-prizes.ts'
import { say, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'

/** Nothing unless the last stage is an elimination in which a shared rank has a prize. */
export default function PrizeSplit({ plan, prizePool }: { plan: Plan; prizePool: readonly Prize[] }) {
  const last = roadmapOf(plan).at(-1)
  const splits = last ? promisedSplits(prizePool, last.stage, last.teams) : []
  if (splits.length === 0) return null
  return (
    <Notice icon={Split}>
      <ul className="font-semibold">
        {splits.map((split) => (
          <li key={split.rank}>{say(describeSplit(split))}</li>
        ))}
      </ul>
      <p className="mt-1 text-muted">
        {t(
          'Those who go out in the same round split the prizes of their places equally. An odd paisa goes to the better seed. Anyone who withdraws, is disqualified or never plays is passed over, and a place that nobody fills is not paid.',
        )}
      </p>
    </Notice>
  )
}
