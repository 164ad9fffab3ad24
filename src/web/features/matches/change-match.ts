import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { changedFields } from '#ui/form/edits.ts'
import { fromLocalInput, toLocalInput } from '#ui/time.tsx'
import type { Match } from './queries.ts'

// Each call takes a whole match or room. So what a form changed is laid over the match as it stands, and not as `shown`.

/** A form holds an instant to the minute. */
const asShown = (instant: string) => fromLocalInput(toLocalInput(instant))

export async function changeMatch(shown: Match, edited: Wire<'PUT /matches/:id', 'body'>) {
  const params = { id: shown._id }
  const { map, startsAt } = await api('GET /matches/:id', { params })
  const changes = changedFields({ ...shown, startsAt: asShown(shown.startsAt) }, edited)
  return change('PUT /matches/:id', { params, body: { map, startsAt, ...changes } })
}

export async function changeRoom(shown: Match, edited: Wire<'PUT /matches/:id/room', 'body'>) {
  const params = { id: shown._id }
  const latest = await api('GET /matches/:id', { params })
  const isRoomNew = edited.roomId !== shown.roomId || edited.password !== shown.password
  const { roomId, password } = isRoomNew ? edited : latest
  const { releaseAt } = edited.releaseAt === asShown(shown.releaseAt) ? latest : edited
  const body = { ...edited, roomId: roomId ?? edited.roomId, password: password ?? edited.password, releaseAt }
  return change('PUT /matches/:id/room', { params, body })
}
