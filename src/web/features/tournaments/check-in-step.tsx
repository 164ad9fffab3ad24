import { CircleCheck, Clock } from 'lucide-react'
import { Button } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { Notice } from '#ui/states.tsx'
import { Countdown, Time } from '#ui/time.tsx'

interface CheckInStepProps {
  opensAt: string
  closesAt: string
  checkedInAt: string | null
  /** False for an invited team, which keeps its slot without it. */
  required: boolean
  onCheckIn: () => Promise<unknown>
}

export function CheckInStep({ opensAt, closesAt, checkedInAt, required, onCheckIn }: CheckInStepProps) {
  const now = useNow()
  if (checkedInAt) {
    return (
      <Notice tone="success" icon={CircleCheck}>
        You are checked in.
      </Notice>
    )
  }
  if (now >= Date.parse(closesAt)) return required && <Notice icon={Clock}>Check-in is closed.</Notice>
  const open = now >= Date.parse(opensAt)
  return (
    <>
      <Notice icon={Clock}>
        {open ? (
          <>
            Check-in closes in <Countdown to={closesAt} />.
          </>
        ) : (
          <>
            Check-in opens on <Time at={opensAt} />.
          </>
        )}
        <p className="text-muted">
          {required
            ? 'Without it, your slot goes to the waiting list.'
            : 'It tells the organizer that you are coming. You keep your slot without it.'}
        </p>
      </Notice>
      {open && (
        <Button variant="primary" onClick={onCheckIn}>
          Check in
        </Button>
      )}
    </>
  )
}
