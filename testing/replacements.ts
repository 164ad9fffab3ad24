import { audit } from '#money/audit/index.ts'
import { about } from './story.ts'

export const seat = (cup, group, body) => cup.host.try('POST /groups/:id/slots', about(group, body))

export const previewSeat = (cup, group, body) => cup.host.call('POST /groups/:id/slots-preview', about(group, body))

export const takeOut = (cup, entryId, more = {}) =>
  cup.host.try('POST /entries/:id/rejection', { params: { id: entryId }, body: { reason: 'By rule 7', ...more } })

export const readmit = (cup, entryId) => cup.host.try('POST /entries/:id/readmission', { params: { id: entryId } })

export const setRoom = (cup, match, password = 'kite') =>
  cup.host.call('PUT /matches/:id/room', about(match, { roomId: '4471920', password }))

export const roomsOf = (cup, group, person = cup.host) =>
  person.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })

/** A slot list as lines such as `2 B`. */
export async function slotListOf(cup, group) {
  const [{ entries }] = await cup.host.call('GET /admin/getGroup', {
    query: { tournamentId: cup._id, groupId: group._id },
  })
  return entries.map(({ slot, name }) => `${slot} ${name}`)
}

export async function auditFindings(site) {
  await site.runDueWork()
  const { findings } = await audit(site.ctx)
  return findings
}
