import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { change } from '#app/queries.ts'
import { poolName } from '#rules/rotation.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { GroupSelection } from '../matches/group-picker.tsx'
import { useGroup } from '../matches/queries.ts'

interface Props {
  tournamentId: string
  stageId: string
  groups: GroupSelection['groups']
}

interface Picked {
  entryId: string
  groupId: string
  slot: number
}

export function SwapTeams(props: Props) {
  return (
    <DialogButton icon={ArrowLeftRight} label="Swap teams" title="Swap two teams">
      {(close) => <SwapForm {...props} close={close} />}
    </DialogButton>
  )
}

function SwapForm({ stageId: id, close, ...scope }: Props & { close: () => void }) {
  const [first, setFirst] = useState<Picked>()
  const [second, setSecond] = useState<Picked>()
  async function swap(): Promise<void> {
    if (!first || !second) return
    const firstTo = { groupId: second.groupId, slot: second.slot }
    const answer = await change('POST /stages/:id/swaps', {
      params: { id },
      body: { entryIds: [first.entryId, second.entryId], firstTo },
    })
    toast.answer(answer)
    close()
  }
  return (
    <>
      <p className="text-muted">
        They change slots and are told, and matches and rooms stay. Neither may have a result yet, and each misses what
        its new lobby has played. A room that one could see asks for a new password. The roadmap then says that the draw
        was by hand.
      </p>
      <TeamPicker {...scope} label="This team" value={first} onPick={setFirst} />
      <TeamPicker {...scope} label="With this one" value={second} onPick={setSecond} />
      <Button variant="primary" whyNot={first && second ? undefined : 'Pick both teams'} onClick={swap}>
        Swap them
      </Button>
    </>
  )
}

type PickerProps = Omit<Props, 'stageId'> & { label: string; value?: Picked; onPick: (team?: Picked) => void }

function TeamPicker({ tournamentId, groups, label, value, onPick }: PickerProps) {
  const [groupId, setGroupId] = useState(groups[0]?._id ?? '')
  function pickGroup(id: string): void {
    setGroupId(id)
    onPick()
  }
  return (
    <div className="flex items-end gap-2 *:min-w-0 *:last:flex-1">
      {groups.length > 1 && <Picker label="Group" value={groupId} options={groups.map(asOption)} onPick={pickGroup} />}
      <Loaded query={useGroup(tournamentId, groupId)} skeleton={<Skeleton rows={1} />}>
        {({ entries }) => (
          <Picker
            label={label}
            value={value?.entryId ?? ''}
            onPick={(entryId) => {
              const team = entries.find(({ _id }) => _id === entryId)
              onPick(team && { entryId, groupId, slot: team.slot })
            }}
            options={[
              { value: '', label: 'Pick one' },
              ...entries.map(({ _id: value, name, pool }) => ({
                value,
                label: pool ? `Pool ${poolName(pool)}: ${name}` : name,
              })),
            ]}
          />
        )}
      </Loaded>
    </div>
  )
}
