import type { ComponentProps } from 'react'
import { useSearchParams } from 'react-router'
import { useCall } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { isDrawn } from '#rules/stages.ts'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

const ALL_GROUPS = 'all'
const FINAL_ORDER = { value: 'final', label: t('Final order') }

/** The round, group and match that the address names. Without a round it is the group's, or the latest drawn. */
export function useGroupSelection(tournament: Tournament) {
  const [search, setSearch] = useSearchParams()
  const query = useCall('GET /tournaments/:id/groups', { params: { id: tournament._id } })
  const stages = tournament.stages.filter(isDrawn)
  const stageId = search.get('round') ?? query.data?.find(({ _id }) => _id === search.get('group'))?.stageId
  const stage = stages.find(({ _id }) => _id === stageId) ?? stages.at(-1)
  const groups = (query.data ?? []).filter((group) => group.stageId === stage?._id)
  const groupId = groups.find(({ _id }) => _id === search.get('group'))?._id

  /** Choosing a wider scope clears the narrower ones. */
  function select(choice: { round?: string; group?: string; match?: string }): void {
    const { round, group, match, ...others } = Object.fromEntries(search)
    const chosen = Object.entries({ round: stage?._id, ...choice }).filter((pair): pair is [string, string] =>
      Boolean(pair[1]),
    )
    setSearch({ ...others, ...Object.fromEntries(chosen) }, { replace: true })
  }
  const asksForAll = search.get('group') === ALL_GROUPS
  const asksForFinalOrder = search.get('round') === FINAL_ORDER.value
  const matchId = search.get('match') ?? undefined
  return { query, stages, stage, groups, groupId, asksForAll, asksForFinalOrder, matchId, select }
}

export type GroupSelection = ReturnType<typeof useGroupSelection>

type Choices = Pick<GroupSelection, 'stages' | 'stage' | 'select'> & { groups: { _id: string; name: string }[] }

/** Picks a round, a group or a match. It is as wide as its longest choice, and is not shown with only one. */
export function ScopePicker(props: ComponentProps<typeof Picker>) {
  if (props.options.length < 2) return null
  return <Picker {...props} compact className="max-w-full max-lg:grow lg:min-w-52" />
}

interface PickerProps {
  selection: Choices
  /** Makes the order over all stages a choice beside them. */
  finalOrder?: 'offered' | 'chosen'
}

export function RoundPicker({ selection: { stages, stage, select }, finalOrder }: PickerProps) {
  if (!stage) return null
  return (
    <ScopePicker
      label={isHeadToHead(stage) ? t('Select Stage') : t('Select Round')}
      value={finalOrder === 'chosen' ? FINAL_ORDER.value : stage._id}
      options={[...stages.map(asOption), ...(finalOrder ? [FINAL_ORDER] : [])]}
      onPick={(round) => select({ round })}
    />
  )
}

/** Round and group selectors. With `all`, a round of several groups can also be seen whole. */
export function GroupPickers({
  selection,
  finalOrder,
  groupId,
  all,
}: PickerProps & { groupId?: string; all?: boolean }) {
  const { stage, groups, select } = selection
  if (!stage) return null
  const offersAll = all && groups.length > 1
  const options = [...(offersAll ? [{ value: ALL_GROUPS, label: t('All groups') }] : []), ...groups.map(asOption)]
  return (
    <>
      <RoundPicker selection={selection} finalOrder={finalOrder} />
      <ScopePicker
        label={t('Select Group')}
        value={groupId ?? (offersAll ? ALL_GROUPS : '')}
        options={options}
        onPick={(group) => select({ group })}
      />
    </>
  )
}

export const PICKERS_ROW = 'flex flex-wrap items-end gap-2 empty:hidden lg:gap-4'
