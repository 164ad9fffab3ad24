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

export function SwapTeams(props: Props) {
  return (
    <DialogButton icon={ArrowLeftRight} label="Swap teams" title="Swap two teams">
      {(close) => <SwapForm {...props} close={close} />}
    </DialogButton>
  )
}

function SwapForm({ stageId: id, close, ...scope }: Props & { close: () => void }) {
  const [first, setFirst] = useState('')
  const [second, setSecond] = useState('')
  const swap = () =>
    change('POST /stages/:id/swaps', { params: { id }, body: { entryIds: [first, second] } })
      .then(toast.answer)
      .then(close)
  return (
    <>
      <p className="text-muted">They change slots and are told. The roadmap then says that the draw was by hand.</p>
      <TeamPicker {...scope} label="This team" value={first} onPick={setFirst} />
      <TeamPicker {...scope} label="With this one" value={second} onPick={setSecond} />
      <Button variant="primary" whyNot={first && second ? undefined : 'Pick both teams'} onClick={swap}>
        Swap them
      </Button>
    </>
  )
}

type PickerProps = Omit<Props, 'stageId'> & { label: string; value: string; onPick: (entryId: string) => void }

function TeamPicker({ tournamentId, groups, ...picker }: PickerProps) {
  const [groupId, setGroupId] = useState(groups[0]?._id ?? '')
  function pickGroup(id: string): void {
    setGroupId(id)
    picker.onPick('')
  }
  return (
    <div className="flex items-end gap-2 *:min-w-0 *:last:flex-1">
      {groups.length > 1 && <Picker label="Group" value={groupId} options={groups.map(asOption)} onPick={pickGroup} />}
      <Loaded query={useGroup(tournamentId, groupId)} skeleton={<Skeleton rows={1} />}>
        {({ entries }) => (
          <Picker
            {...picker}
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
