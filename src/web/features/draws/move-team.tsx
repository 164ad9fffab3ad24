import { ArrowRight } from 'lucide-react'
import { useState } from 'react'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { SeatTeamDialog } from './seat-team.tsx'

type Named = { _id: string; name: string }

interface Props {
  team: Named
  otherGroups: Named[]
  onMoved: () => void
}

export function MoveTeam(props: Props) {
  return (
    <DialogButton
      icon={ArrowRight}
      label={t('Move to another group')}
      title={t('Move {team}', { team: props.team.name })}
    >
      {() => <PickGroup {...props} />}
    </DialogButton>
  )
}

function PickGroup({ team, otherGroups, onMoved }: Props) {
  const [groupId, setGroupId] = useState(otherGroups[0]?._id ?? '')
  const [isAsking, setIsAsking] = useState(false)
  return (
    <>
      <p className="text-muted">{t('It takes a free slot there. If that group is full, swap two teams instead.')}</p>
      <Picker label={t('To group')} value={groupId} options={otherGroups.map(asOption)} onPick={setGroupId} />
      <Button variant="primary" onClick={() => setIsAsking(true)}>
        {t('Continue')}
      </Button>
      {isAsking && (
        <SeatTeamDialog
          groupId={groupId}
          seating={{ entryId: team._id }}
          title={t('Move {team}?', { team: team.name })}
          confirm={t('Move the team')}
          onSeated={onMoved}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  )
}
