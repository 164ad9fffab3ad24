import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useUserId } from '#app/session.ts'
import { checkoutPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { ContactNotice } from '../questions/contact-notice.tsx'
import { useTeam } from '../teams/team.tsx'
import type { OwnEntry } from './own-entry.ts'
import { TakeSeatAgain } from './take-seat.tsx'

/** How long an entry's slot is held, and the way to take it or pay for it. Nothing for an entry that holds none. */
export function HeldSlot({ entry, terms }: { entry: OwnEntry; terms?: ReactNode }) {
  const { _id: id, name, status, teamId, registeredBy, offeredAt, holdExpiresAt } = entry
  const userId = useUserId()
  const team = useTeam(offeredAt && teamId ? teamId : undefined).data
  if (status !== 'held' || !holdExpiresAt) return null
  const actorId = offeredAt && teamId ? team?.teamLeader : registeredBy
  const mayAct = actorId === userId
  return (
    <div className="stack relative z-10 gap-3">
      <Notice icon={Clock}>
        {offeredAt && 'Your turn has come. '}The slot of {name} is held for <Countdown to={holdExpiresAt} />
        {actorId && !mayAct && (
          <p className="text-muted">
            {offeredAt ? 'Only the leader can take it.' : 'Only the player who took it can pay.'}
          </p>
        )}
      </Notice>
      {mayAct && offeredAt && (
        <>
          {terms}
          <TakeSeatAgain entry={entry}>Take the slot</TakeSeatAgain>
          <ContactNotice />
        </>
      )}
      {mayAct && !offeredAt && (
        <LinkButton variant="primary" to={checkoutPath(id)}>
          Continue to payment
        </LinkButton>
      )}
    </div>
  )
}
