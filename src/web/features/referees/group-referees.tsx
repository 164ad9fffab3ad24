import { useState } from 'react'
import { change } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { lobbyWords } from '#rules/lobby-words.ts'
import { listed } from '#rules/words.ts'
import { Button } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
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
  const whenNone = referees.shared ? 'Nobody, so only admins reach it' : 'Every referee'
  return (
    <RowCard>
      <Row title="Referees" detail={group.referees.length > 0 ? listed(group.referees) : whenNone}>
        <DialogButton
          label="Change"
          aria-label={`Change the referees of ${nameOf(stage, group, referees)}`}
          title={`Referees of ${nameOf(stage, group, referees)}`}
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
  const { lobby, lobbies, passwords } = lobbyWords(isHeadToHead(stage))
  const othersHaveReferees = referees.groups.some((other) => other !== group && other.referees.length > 0)
  if (chosen.length > 0) {
    const given = `${listed(chosen)} will referee ${nameOf(stage, group, referees)}, and no other referee will see its ${passwords}`
    if (referees.shared) return [given]
    return [given, `From then on a referee reaches only the ${lobbies} of ${stage.name} that they have been given`]
  }
  const staysShared = othersHaveReferees || (referees.shared && group.referees.length === 0)
  if (staysShared) return [`Only admins will reach ${nameOf(stage, group, referees)}`]
  return [`No ${lobby} of ${stage.name} will have a referee of its own, so every referee will reach all of them`]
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
