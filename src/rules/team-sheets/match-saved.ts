import type { Id } from '../ids.ts'
import { plainName } from '../names.ts'
import { groupBy } from '../sheets/group-by.ts'
import { countSharedUids, isSameTeam, type KnownBy, sharesContact } from './same-team.ts'
import type { SheetTeam } from './teams.ts'

/** An entry that the tournament has, or had. Its contacts are those that the staff gave. */
export interface SavedTeam extends KnownBy {
  id: Id<'entry'>
  name: string
  /** The names that it had before it was renamed, as `plainName` has them. A sheet may still have one. */
  formerKeys?: string[]
  answers: { key: string; value: string }[]
  /** `takenOver` was invited, and now has a captain with an account. */
  origin: 'invited' | 'takenOver' | 'registered'
  /** The staff have corrected its contacts, which may so differ from the sheet's. */
  contactEdited?: boolean
  /** Why it is no longer in. */
  exit?: 'rejected' | 'withdrawn'
}

/** Pairs teams with entries, each at most once, by the surest sign first. */
export function matchSaved(teams: SheetTeam[], saved: SavedTeam[]): Map<SheetTeam, SavedTeam> {
  const byName = groupBy(saved, ({ name }) => plainName(name))
  const places = saved.flatMap((entry) => entry.players.map(({ gameUid }) => ({ gameUid, entry })))
  const byUid = groupBy(places, ({ gameUid }) => gameUid)
  const withContactOf = indexByContact(saved)
  const renamings = saved.flatMap((entry) => (entry.formerKeys ?? []).map((key) => ({ key, entry })))
  const byFormerName = groupBy(renamings, ({ key }) => key)
  function namesakes(team: SheetTeam): SavedTeam[] {
    const key = plainName(team.name)
    const renamed = byFormerName.get(key)?.map(({ entry }) => entry) ?? []
    return [...(byName.get(key) ?? []), ...renamed]
  }
  const searches = [
    (team: SheetTeam) => namesakes(team).filter((entry) => isSameTeam(team, entry)),
    // Every player may have been replaced since.
    (team: SheetTeam) => namesakes(team).filter((entry) => sharesContact(team, entry)),
    (team: SheetTeam) => namesakes(team).filter((entry) => isKnownByName(team, entry)),
    (team: SheetTeam) =>
      team.players
        .flatMap(({ gameUid }) => byUid.get(gameUid) ?? [])
        .map(({ entry }) => entry)
        .filter((entry) => countSharedUids(team, entry) * 2 > team.players.length && mayBeRenamed(team, entry)),
    (team: SheetTeam) => withContactOf(team).filter((entry) => isSameAnswer(team, entry)),
  ]
  const matches = new Map<SheetTeam, SavedTeam>()
  const taken = new Set<SavedTeam>()
  for (const search of searches) {
    for (const team of teams.filter((team) => !matches.has(team))) {
      // One that has gone can stand behind several rows, and keeps them all out.
      const entry = search(team).find((entry) => entry.exit || !taken.has(entry))
      if (!entry) continue
      matches.set(team, entry)
      taken.add(entry)
    }
  }
  return matches
}

/** Gives a function that finds the entries with a team's phone or email. */
export function indexByContact(saved: SavedTeam[]): (team: KnownBy) => SavedTeam[] {
  const contactsOf = ({ phone, email }: KnownBy) => [phone, email].flatMap((contact) => contact || [])
  const contacts = saved.flatMap((entry) => contactsOf(entry).map((contact) => ({ contact, entry })))
  const byContact = groupBy(contacts, ({ contact }) => contact)
  return (team) => contactsOf(team).flatMap((contact) => byContact.get(contact)?.map(({ entry }) => entry) ?? [])
}

const hasOnlyName = ({ players, phone, email }: KnownBy) => players.length === 0 && !phone && !email

/** A name is enough only where the staff gave it. Anyone can register as "Soul". */
function isKnownByName(team: SheetTeam, entry: SavedTeam): boolean {
  if (entry.origin === 'registered') return false
  if (entry.exit) return hasOnlyName(team) && hasOnlyName(entry)
  // A captain can replace every player, and then only a contact would tell the entry from a namesake.
  const mayHaveNewLineup = entry.origin === 'takenOver' && !entry.phone && !entry.email
  const comparable = entry.contactEdited ? { players: entry.players } : entry
  return isSameTeam(team, comparable) === undefined || mayHaveNewLineup
}

function mayBeRenamed(team: SheetTeam, entry: SavedTeam): boolean {
  return Boolean(entry.exit) || entry.origin === 'takenOver' || sharesContact(team, entry)
}

/** One person does not answer twice in a second, so the name was corrected. A date alone does not show that. */
function isSameAnswer(team: SheetTeam, entry: SavedTeam): boolean {
  const hasSeconds = /\d[:.]\d\d[:.]\d\d(?!\d)|^\d+[.,]\d{5,}$/.test(team.time ?? '')
  return hasSeconds && entry.answers.some(({ value }) => value === team.time) && isSameTeam(team, entry) === true
}
