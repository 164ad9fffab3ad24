import { Clock, Hourglass } from 'lucide-react'
import { checkInWindow } from '#rules/check-in.ts'
import { serverNow } from '#ui/clock.ts'
import { Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import type { Tournament } from './tournament.ts'

/** What a free slot needs. For a paid one, the checkout says it. */
export function FreeEntryTerms({ tournament, wildCard }: { tournament: Tournament; wildCard: boolean }) {
  // A wild card joins at a later stage, and an entry made once check-in is open is checked in at once.
  const checkIn = wildCard ? undefined : checkInWindow(tournament)
  return (
    <>
      {tournament.needsApproval && <Notice icon={Hourglass}>The organizer must approve your entry.</Notice>}
      {checkIn && serverNow() < checkIn.opensAt.getTime() && (
        <Notice icon={Clock}>
          You must check in between <Time at={checkIn.opensAt.toISOString()} /> and{' '}
          <Time at={checkIn.closesAt.toISOString()} />, or you lose the slot.
        </Notice>
      )}
    </>
  )
}
