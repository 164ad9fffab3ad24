import { Clock } from 'lucide-react'
import { rich } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'

/** Before a step that ends the teams' chance to dispute. */
export function DisputeClock({ closesAt }: { closesAt: string | null }) {
  return (
    closesAt && (
      <Notice icon={Clock}>
        {rich('Teams can dispute the last result for another {time}.', { time: <Countdown to={closesAt} /> })}
      </Notice>
    )
  )
}
