import { Clock } from 'lucide-react'
import type { ReactNode } from 'react'
import { useUserId } from '#app/session.ts'
import { checkoutPath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import { rich, t } from '#ui/language.tsx'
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
  const countdown = <Countdown to={holdExpiresAt} />
  return (
    <div className="stack relative z-10 gap-3">
      <Notice icon={Clock}>
        {offeredAt
          ? rich('Your turn has come. The slot of {team} is held for {countdown}', { team: name, countdown })
          : rich('The slot of {team} is held for {countdown}', { team: name, countdown })}
        {actorId && !mayAct && (
          <p className="text-muted">
            {offeredAt ? t('Only the leader can take it.') : t('Only the player who took it can pay.')}
          </p>
        )}
      </Notice>
      {mayAct && offeredAt && (
        <>
          {terms}
          <TakeSeatAgain entry={entry}>{t('Take the slot')}</TakeSeatAgain>
          <ContactNotice />
        </>
      )}
      {mayAct && !offeredAt && (
        <LinkButton variant="primary" to={checkoutPath(id)}>
          {t('Continue to payment')}
        </LinkButton>
      )}
    </div>
  )
}
