import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'

/** The call replaces the whole series, so the changes are laid over it as it stands, and not as this page loaded it. */
export async function changeSeries(id: string, changes: Partial<Wire<'PUT /scrims/:id', 'body'>>) {
  const params = { id }
  const latest = await api('GET /scrims/:id', { params })
  return change('PUT /scrims/:id', { params, body: { ...latest, ...changes } })
}
