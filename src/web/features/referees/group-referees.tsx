import { useState } from 'react'
import { change } from '#app/queries.ts'
import { listed } from '#rules/words.ts'
import { Button } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { type StageReferees, useStageReferees } from './queries.ts'
import { type Member, StaffChoice, useMembers } from './staff-choice.tsx'

type Group = StageReferees['groups'][number]

interface Props {
  organizationId: string
  stage: { _id: string; name: string }
  groupId?: string
}

/** Who referees one group, for an admin. An organizer who works alone is not asked. */
export function GroupReferees({ organizationId, stage, groupId }: Props) {
  const members = useMembers(organizationId)
  const referees = useStageReferees(stage._id).data
  const group = referees?.groups.find(({ _id }) => _id === groupId)
  if (!referees || !group || (!referees.shared && members.length < 2)) return null
  const whenNone = referees.shared ? 'Nobody, so only admins reach it' : 'Every referee'
  return (
    <RowCard>
      <Row title="Referees" detail={group.referees.length > 0 ? listed(group.referees) : whenNone}>
        <DialogButton
          label="Change"
          aria-label={`Change the referees of ${group.name}`}
          title={`Referees of ${group.name}`}
        >
          {(close) => <Choosing stage={stage.name} group={group} referees={referees} members={members} close={close} />}
        </DialogButton>
      </Row>
    </RowCard>
  )
}

interface ChoosingProps {
  stage: string
  group: Group
  referees: StageReferees
  members: Member[]
  close: () => void
}

function effectsOf({ stage, group, referees }: ChoosingProps, chosen: Member[]): string[] {
  const othersHaveReferees = referees.groups.some((other) => other !== group && other.referees.length > 0)
  if (chosen.length > 0) {
    const given = `${listed(chosen)} will referee ${group.name}, and no other referee will see its passwords`
    if (referees.shared) return [given]
    return [given, `From then on a referee reaches only the lobbies of ${stage} that they have been given`]
  }
  const staysShared = othersHaveReferees || (referees.shared && group.referees.length === 0)
  if (staysShared) return [`Only admins will reach ${group.name}`]
  return [`No lobby of ${stage} will have a referee of its own, so every referee will reach all of them`]
}

function Choosing(props: ChoosingProps) {
  const { group, members, close } = props
  const [userIds, setUserIds] = useState(group.referees.map(({ userId }) => userId))
  const chosen = members.filter(({ userId }) => userIds.includes(userId))
  const input = { params: { id: group._id }, body: { userIds: chosen.map(({ userId }) => userId) } }
  return (
    <>
      <StaffChoice legend="Given to" members={members} chosen={userIds} onChange={setUserIds} />
      <div aria-live="polite">
        <Effects effects={effectsOf(props, chosen)} />
      </div>
      <Button variant="primary" onClick={() => change('PUT /groups/:id/referees', input).then(close)}>
        Save
      </Button>
    </>
  )
}
