import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { UserCheck } from 'lucide-react'
import { useState } from 'react'
import { callQuery, change } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { namesOf } from '#rules/messages.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { type Stage, type StageReferees, useStageReferees } from './queries.ts'
import { type Member, StaffChoice, useMembers } from './staff-choice.tsx'

interface Props {
  organizationId: string
  stage: Stage
  /** An earlier stage was shared, and this one is not yet. */
  awaited?: boolean
}

/** Offered where there are several groups and someone to share them with, or where sharing has begun. */
export function ShareLobbies({ organizationId, stage, awaited }: Props) {
  const members = useMembers(organizationId)
  const referees = useStageReferees(stage._id).data
  if (!referees || members.length === 0) return null
  if (!referees.shared && !awaited && (referees.groups.length < 2 || members.length < 2)) return null
  const hasDuels = isHeadToHead(stage)
  const label = hasDuels ? t('Share groups') : t('Share lobbies')
  const title = hasDuels
    ? t('Share the groups of {stage}', { stage: stage.name })
    : t('Share the lobbies of {stage}', { stage: stage.name })
  return (
    <DialogButton icon={UserCheck} label={label} title={title}>
      {(close) => <Sharing stage={stage} members={members} referees={referees} close={close} />}
    </DialogButton>
  )
}

interface SharingProps {
  stage: Stage
  members: Member[]
  referees: StageReferees
  close: () => void
}

function Sharing({ stage, members, referees: { groups }, close }: SharingProps) {
  const vacant = groups.filter(({ referees }) => referees.length === 0)
  const partlyShared = vacant.length > 0 && vacant.length < groups.length
  const [userIds, setUserIds] = useState(() => {
    const working = new Set(groups.flatMap(({ referees }) => referees.map(({ userId }) => userId)))
    return working.size > 0
      ? [...working]
      : members.filter(({ role }) => role === 'referee').map(({ userId }) => userId)
  })
  const [keep, setKeep] = useState(partlyShared)
  const input = { params: { id: stage._id }, body: { userIds, keep: keep && userIds.length > 0 } }
  const preview = useQuery({
    ...callQuery('POST /stages/:id/referees-preview', input),
    placeholderData: keepPreviousData,
    gcTime: 0,
  })
  return (
    <>
      <StaffChoice legend={t('Among')} members={members} chosen={userIds} onChange={setUserIds} />
      {(partlyShared || keep) && userIds.length > 0 && (
        <div className="border-line border-y">
          <Checkbox checked={keep} onToggle={setKeep}>
            {isHeadToHead(stage) ? t('Only the groups that have nobody') : t('Only the lobbies that have nobody')}{' '}
            {vacant.length > 0 && <span className="text-muted">({say(namesOf(vacant))})</span>}
          </Checkbox>
        </div>
      )}
      <div aria-live="polite">
        <Loaded query={{ ...preview, data: preview.error ? undefined : preview.data }} skeleton={<Skeleton rows={2} />}>
          {({ effects }) => <Effects effects={effects} />}
        </Loaded>
      </div>
      <Button
        variant="primary"
        busy={preview.isPending || preview.isPlaceholderData}
        onClick={() => change('PUT /stages/:id/referees', input).then(toast.answer).then(close)}
      >
        {userIds.length > 0 ? t('Share them') : t('Open them to every referee')}
      </Button>
    </>
  )
}
