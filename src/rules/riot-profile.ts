import { ID_KINDS } from './player-ids.ts'

// A Valorant profile is saved as a Riot ID and a tagline, and its Riot ID may come with the tag or without.

interface RiotProfile {
  uid: string
  riotId: string | null
  riotTagline: string | null
}

/** The id and the name that the profile plays under. */
export function riotPlayer(riotId: string, tagline: string): { uid: string; inGameName: string } {
  // Some type their whole Riot ID as the tagline.
  const ofTagline = tagline.split('#').findLast(Boolean) ?? ''
  const [name = '', ownTag] = riotId.split('#')
  const tag = ownTag || ofTagline
  return { uid: ID_KINDS.riotId.tidy(`${name}#${tag}`), inGameName: name.trim() }
}

/** The two fields as their owner typed them. A profile that came from an entry form has only its id to give. */
export function riotFields({ uid, riotId, riotTagline }: RiotProfile): { riotId: string; tagline: string } {
  return { riotId: riotId ?? uid, tagline: riotTagline ?? uid.slice(uid.indexOf('#') + 1) }
}
