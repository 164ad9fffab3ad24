import { useStageReferees } from '../referees/queries.ts'
import type { Tournament } from '../tournaments/tournament.ts'
import { useGroupSelection } from './group-picker.tsx'

/** The selection for the staff's screens: of the groups that the viewer reaches. */
export function useReachedGroups(tournament: Tournament) {
  const selection = useGroupSelection(tournament)
  const stageId = selection.stage?._id ?? ''
  const query = useStageReferees(stageId)
  const groups = (query.data?.groups ?? []).map((group) => ({ ...group, stageId }))
  const groupId = groups.find(({ _id }) => _id === selection.groupId)?._id
  return { ...selection, query, groups, groupId }
}

export type ReachedGroups = ReturnType<typeof useReachedGroups>
