import { Clock, UserCheck } from 'lucide-react'
import { useState } from 'react'
import { useCall, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { poolName } from '#rules/rotation.ts'
import { Button } from '#ui/button.tsx'
import { rich, t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { SeatTeamDialog } from '../draws/seat-team.tsx'
import type { Group } from '../matches/queries.ts'
import { RejectEntry } from './reject-entry.tsx'

interface Props {
  groupId: string
  onSeated: (group: Group) => void
}

/** The slots that wait for a payment. A hold can outlast the start of a match, so the staff can end it either way. */
export function HeldSlots(props: Props) {
  const offers = useCall('GET /groups/:id/offers', { params: { id: props.groupId } }, (held) =>
    held.map(({ holdExpiresAt }) => holdExpiresAt),
  )
  // No event says that a team has begun to pay, which changes its time, or has given up.
  useReloadEvery(Boolean(offers.data?.length) && 10, 'GET /groups/:id/offers')
  return offers.data?.map((offer) => <HeldSlot key={offer.entryId} {...props} offer={offer} />)
}

function HeldSlot({ groupId, onSeated, offer }: Props & { offer: Wire<'GET /groups/:id/offers'>[number] }) {
  const { entryId, name, slot, pool, holdExpiresAt } = offer
  const countdown = holdExpiresAt && <Countdown to={holdExpiresAt} />
  const held = pool
    ? rich('A slot in pool {pool} is held for {team}, which has {countdown} to pay.', {
        pool: poolName(pool),
        team: name,
        countdown,
      })
    : rich('Slot {slot} is held for {team}, which has {countdown} to pay.', { slot, team: name, countdown })
  const freed = pool ? t('A slot in pool {pool} is free', { pool: poolName(pool) }) : t('Slot {slot} is free', { slot })
  const [isAdmitting, setIsAdmitting] = useState(false)
  return (
    <div className="stack gap-2">
      <Notice icon={Clock}>{held}</Notice>
      <div className="flex flex-wrap gap-2 *:grow">
        <Button icon={UserCheck} onClick={() => setIsAdmitting(true)}>
          {t('Admit free')}
        </Button>
        <RejectEntry entry={{ _id: entryId, name }} isDrawn onDone={() => toast.success(freed)} />
      </div>
      {isAdmitting && (
        <SeatTeamDialog
          groupId={groupId}
          seating={{ entryId, moves: false }}
          title={t('Admit {team} without its fee?', { team: name })}
          confirm={t('Admit the team')}
          onSeated={onSeated}
          onClose={() => setIsAdmitting(false)}
        />
      )}
    </div>
  )
}
