import { CircleCheck, Clock } from 'lucide-react'
import { Button } from '#ui/button.tsx'
import { useNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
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
        {t('You are checked in.')}
      </Notice>
    )
  }
  if (now >= Date.parse(closesAt)) return required && <Notice icon={Clock}>{t('Check-in is closed.')}</Notice>
  const open = now >= Date.parse(opensAt)
  return (
    <>
      <Notice icon={Clock}>
        {open
          ? rich('Check-in closes in {countdown}.', { countdown: <Countdown to={closesAt} /> })
          : rich('Check-in opens on {time}.', { time: <Time at={opensAt} /> })}
        <p className="text-muted">
          {required
            ? t('Without it, your slot goes to the waiting list.')
            : t('It tells the organizer that you are coming. You keep your slot without it.')}
        </p>
      </Notice>
      {open && (
        <Button variant="primary" onClick={onCheckIn}>
          {t('Check in')}
        </Button>
      )}
    </>
  )
}
