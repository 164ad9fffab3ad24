import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'

export type Stage = Wire<'GET /tournaments/:id'>['stages'][number]
export type StageReferees = Wire<'GET /stages/:id/referees'>

/** The groups of a stage that the viewer reaches, with their referees. */
export function useStageReferees(stageId?: string) {
  return useCall('GET /stages/:id/referees', stageId && { params: { id: stageId } })
}

/** Those of the groups that have been given to this person. */
export function lobbiesGivenTo(userId: string | undefined, referees?: StageReferees) {
  return (referees?.groups ?? []).filter((group) => group.referees.some((referee) => referee.userId === userId))
}
