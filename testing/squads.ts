import { about, signUpShort, unique } from './story.ts'

export const typedPlayer = (gameUid = unique('5200000')) => ({ inGameName: unique('Typed'), gameUid })

export const typedSquad = (size = 4) => ({
  name: unique('Squad '),
  players: Array.from({ length: size }, () => typedPlayer()),
})

export const enterSquad = (cup, captain, squad, more = {}) =>
  captain.try('POST /payment/create-order-sd', { body: { tournamentId: cup._id, squad, ...more } })

/** A captain with a new account enters a squad that they typed. */
export async function enteredSquad(site, cup, squad = typedSquad()) {
  const captain = await signUpShort(site)
  const { status, text, data: order } = await enterSquad(cup, captain, squad)
  if (status !== 200) throw new Error(`${squad.name} could not enter: ${text}`)
  return { ...squad, _id: order.entryId, captain, order }
}

export const claimCodeOf = async (entered) =>
  (await entered.captain.call('GET /entries/:id/claim-link', about(entered))).code

/** Opens a claim link, and claims the place at `position`. */
export async function claim(person, code, position) {
  const shown = await person.try('GET /claim', { query: { code } })
  if (shown.status !== 200) return shown
  return person.try('POST /claim', { body: { code, place: shown.data.places[position].key } })
}

export const playersOf = async (entered, person = entered.captain) =>
  (await person.call('GET /entries/:id', about(entered))).players

export const retype = (entered, players, person = entered.captain) =>
  person.try('PUT /entries/:id/lineup', about(entered, { players }))

export const usualSquad = (person, mode = 'squad') => person.call('GET /squad', { query: { game: 'BGMI', mode } })
