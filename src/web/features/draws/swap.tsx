import { ArrowLeftRight } from 'lucide-react'
import { useState } from 'react'
import { change } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { poolName } from '#rules/rotation.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { GroupSelection } from '../matches/group-picker.tsx'
import { type Group, useGroup } from '../matches/queries.ts'
import type { Stage } from '../tournaments/tournament.ts'

interface Props {
  tournamentId: string
  stage: Stage
  groups: GroupSelection['groups']
}

interface Picked {
  entryId: string
  groupId: string
  slot: number
}

export function SwapTeams(props: Props) {
  return (
    <DialogButton icon={ArrowLeftRight} label={t('Swap teams')} title={t('Swap two teams')}>
      {(close) => <SwapForm {...props} close={close} />}
    </DialogButton>
  )
}

const SWAP_OF_SLOTS = t(
  'They change slots and are told, and matches and rooms stay. Neither may have a result yet, and each misses what its new lobby has played. A room that one could see asks for a new password. The roadmap then says that the draw was by hand.',
)
const SWAP_OF_SEEDS = t(
  'They change seeds, and so opponents, and are told. Neither may have a result yet. The roadmap then says that the draw was by hand.',
)

function SwapForm({ close, ...scope }: Props & { close: () => void }) {
  const [first, setFirst] = useState<Picked>()
  const [second, setSecond] = useState<Picked>()
  async function swap(): Promise<void> {
    if (!first || !second) return
    const firstTo = { groupId: second.groupId, slot: second.slot }
    const answer = await change('POST /stages/:id/swaps', {
      params: { id: scope.stage._id },
      body: { entryIds: [first.entryId, second.entryId], firstTo },
    })
    toast.answer(answer)
    close()
  }
  return (
    <>
      <p className="text-muted">{isHeadToHead(scope.stage) ? SWAP_OF_SEEDS : SWAP_OF_SLOTS} </p>
      <TeamPicker {...scope} label={t('This team')} value={first} onPick={setFirst} />
      <TeamPicker {...scope} label={t('With this one')} value={second} onPick={setSecond} />
      <Button variant="primary" whyNot={first && second ? undefined : t('Pick both teams')} onClick={swap}>
        {t('Swap them')}
      </Button>
    </>
  )
}

type PickerProps = Props & { label: string; value?: Picked; onPick: (team?: Picked) => void }

function TeamPicker({ tournamentId, stage, groups, label, value, onPick }: PickerProps) {
  const [groupId, setGroupId] = useState(groups[0]?._id ?? '')
  function labelOf({ name, pool, slot }: Group['entries'][number]): string {
    if (isHeadToHead(stage)) return t('{team} (seed {seed})', { team: name, seed: slot })
    return pool ? t('Pool {pool}: {team}', { pool: poolName(pool), team: name }) : name
  }
  function pickGroup(id: string): void {
    setGroupId(id)
    onPick()
  }
  return (
    <div className="flex items-end gap-2 *:min-w-0 *:last:flex-1">
      {groups.length > 1 && (
        <Picker label={t('Group')} value={groupId} options={groups.map(asOption)} onPick={pickGroup} />
      )}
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
              { value: '', label: t('Pick one') },
              ...entries.map((team) => ({ value: team._id, label: labelOf(team) })),
            ]}
          />
        )}
      </Loaded>
    </div>
  )
}
