import { useState } from 'react'
import { change } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { namesOf } from '#rules/messages.ts'
import { Button } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { say, t } from '#ui/language.tsx'
import { type Stage, type StageReferees, useStageReferees } from './queries.ts'
import { type Member, StaffChoice, useMembers } from './staff-choice.tsx'

type Group = StageReferees['groups'][number]

interface Props {
  organizationId: string
  stage: Stage
  groupId?: string
}

/** One bracket is not spoken of as a group. */
const nameOf = (stage: Stage, group: Group, { groups }: StageReferees) =>
  isHeadToHead(stage) && groups.length === 1 ? stage.name : group.name

/** Who referees one group, for an admin. An organizer who works alone is not asked. */
export function GroupReferees({ organizationId, stage, groupId }: Props) {
  const members = useMembers(organizationId)
  const referees = useStageReferees(stage._id).data
  const group = referees?.groups.find(({ _id }) => _id === groupId)
  if (!referees || !group || (!referees.shared && members.length < 2)) return null
  const whenNone = referees.shared ? t('Nobody, so only admins reach it') : t('Every referee')
  return (
    <RowCard>
      <Row title={t('Referees')} detail={group.referees.length > 0 ? say(namesOf(group.referees)) : whenNone}>
        <DialogButton
          label={t('Change')}
          aria-label={t('Change the referees of {group}', { group: nameOf(stage, group, referees) })}
          title={t('Referees of {group}', { group: nameOf(stage, group, referees) })}
        >
          {(close) => <Choosing stage={stage} group={group} referees={referees} members={members} close={close} />}
        </DialogButton>
      </Row>
    </RowCard>
  )
}

interface ChoosingProps {
  stage: Stage
  group: Group
  referees: StageReferees
  members: Member[]
  close: () => void
}

function effectsOf({ stage, group, referees }: ChoosingProps, chosen: Member[]): string[] {
  const hasDuels = isHeadToHead(stage)
  const othersHaveReferees = referees.groups.some((other) => other !== group && other.referees.length > 0)
  if (chosen.length > 0) {
    const names = namesOf(chosen)
    const name = nameOf(stage, group, referees)
    const given = hasDuels
      ? t('{referees} will referee {group}, and no other referee will see its lobby codes', {
          referees: names,
          group: name,
        })
      : t('{referees} will referee {group}, and no other referee will see its passwords', {
          referees: names,
          group: name,
        })
    if (referees.shared) return [given]
    const closes = hasDuels
      ? t('From then on a referee reaches only the groups of {stage} that they have been given', { stage: stage.name })
      : t('From then on a referee reaches only the lobbies of {stage} that they have been given', { stage: stage.name })
    return [given, closes]
  }
  const staysShared = othersHaveReferees || (referees.shared && group.referees.length === 0)
  if (staysShared) return [t('Only admins will reach {group}', { group: nameOf(stage, group, referees) })]
  const opens = hasDuels
    ? t('No group of {stage} will have a referee of its own, so every referee will reach all of them', {
        stage: stage.name,
      })
    : t('No lobby of {stage} will have a referee of its own, so every referee will reach all of them', {
        stage: stage.name,
      })
  return [opens]
}

function Choosing(props: ChoosingProps) {
  const { group, members, close } = props
  const [userIds, setUserIds] = useState(group.referees.map(({ userId }) => userId))
  const chosen = members.filter(({ userId }) => userIds.includes(userId))
  const input = { params: { id: group._id }, body: { userIds: chosen.map(({ userId }) => userId) } }
  return (
    <>
      <StaffChoice legend={t('Given to')} members={members} chosen={userIds} onChange={setUserIds} />
      <div aria-live="polite">
        <Effects effects={effectsOf(props, chosen)} />
      </div>
      <Button variant="primary" onClick={() => change('PUT /groups/:id/referees', input).then(close)}>
        {t('Save')}
      </Button>
    </>
  )
}
