import { plainName } from '../names.ts'
import { groupBy } from '../sheets/group-by.ts'
import type { TeamSheet } from './read-team-sheet.ts'
import { countSharedUids, isSameTeam, type KnownBy, sharesContact } from './same-team.ts'
import type { SheetTeam } from './teams.ts'

/** An entry that the tournament has, or had. Its contacts are those that the staff gave. */
export interface SavedTeam extends KnownBy {
  name: string
  answers: { key: string; value: string }[]
  isTakenOver: boolean
  /** Why it is no longer in. */
  exit?: 'rejected' | 'withdrawn'
}

export interface PlannedTeam extends SheetTeam {
  outcome: 'new' | 'bad' | 'repeat' | 'entered' | 'gone' | 'leftOut'
}

type SheetRow = TeamSheet['teams'][number]

/** Says what saving does with each team. `bringBack` has the rows of teams that have gone, and may come in again. */
export function planImport(teams: SheetRow[], saved: SavedTeam[], bringBack: number[] = []): PlannedTeam[] {
  const current = saved.filter(({ exit }) => !exit)
  const counting = teams.filter(({ isLeftOut, replacedBy }) => !isLeftOut && !replacedBy)
  const entered = matchSaved(counting, current, (team, entry) => entry.isTakenOver || sharesContact(team, entry))
  const returning = new Set(bringBack)
  const others = counting.filter((team) => !entered.has(team) && !returning.has(team.row))
  const gone = matchSaved(others, saved.filter(({ exit }) => exit).toReversed(), () => true)

  const holders = new Holders()
  for (const entry of current) holders.add(entry)
  return teams.map((team): PlannedTeam => {
    const settled = (outcome: PlannedTeam['outcome'], notes: string[]) => ({ ...team, outcome, faults: [], notes })
    if (team.isLeftOut) return settled('leftOut', team.faults)
    if (team.replacedBy) return settled('repeat', [`It answered again, and row ${team.replacedBy} counts`])
    const entry = entered.get(team)
    if (entry) return settled('entered', team.faults.length > 0 ? team.faults : differences(team, entry))
    const exit = gone.get(team)?.exit
    if (exit) return settled('gone', [exit === 'rejected' ? 'The staff rejected it' : 'It has withdrawn'])
    const faults = [...team.faults, ...holders.clashesOf(team)]
    if (faults.length === 0) holders.add(team)
    return { ...team, faults, outcome: faults.length > 0 ? 'bad' : 'new' }
  })
}

/** Pairs teams with entries, each at most once: by name, and then by most of the UIDs, where `mayBeRenamed`. */
function matchSaved(
  teams: SheetRow[],
  saved: SavedTeam[],
  mayBeRenamed: (team: SheetRow, entry: SavedTeam) => boolean,
) {
  const byName = groupBy(saved, ({ name }) => plainName(name))
  const places = saved.flatMap((entry) => entry.players.map(({ gameUid }) => ({ gameUid, entry })))
  const byUid = groupBy(places, ({ gameUid }) => gameUid)
  const namesakes = (team: SheetRow) => byName.get(plainName(team.name)) ?? []
  const searches = [
    (team: SheetRow) => namesakes(team).filter((entry) => isSameTeam(team, entry)),
    (team: SheetRow) =>
      namesakes(team).filter((entry) => isSameTeam(team, entry) === undefined || mayHaveNewLineup(entry)),
    (team: SheetRow) =>
      team.players
        .flatMap(({ gameUid }) => byUid.get(gameUid) ?? [])
        .map(({ entry }) => entry)
        .filter((entry) => countSharedUids(team, entry) * 2 > team.players.length && mayBeRenamed(team, entry)),
  ]
  const matches = new Map<SheetRow, SavedTeam>()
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

/** A captain can replace every player, and then only a contact would tell the entry from a namesake. */
const mayHaveNewLineup = ({ isTakenOver, phone, email }: SavedTeam) => isTakenOver && !phone && !email

type Holder = Pick<SavedTeam, 'name' | 'players'> & { row?: number }

/** Who has each name and each UID: an entry, or an earlier row. */
class Holders {
  private readonly byName = new Map<string, Holder>()
  private readonly byUid = new Map<string, Holder>()

  add(holder: Holder): void {
    this.byName.set(plainName(holder.name), holder)
    for (const { gameUid } of holder.players) this.byUid.set(gameUid, holder)
  }

  clashesOf({ name, players }: SheetTeam): string[] {
    const clashes: string[] = []
    const namesake = this.byName.get(plainName(name))
    if (namesake?.row) clashes.push(`Row ${namesake.row} has this name too, and nothing shows that it is the same team`)
    else if (namesake) clashes.push('Another team of this tournament has this name')
    for (const { inGameName, gameUid } of players) {
      const other = this.byUid.get(gameUid)
      if (other?.row)
        clashes.push(`The UID of ${inGameName}, ${gameUid}, is also in ${other.name}, in row ${other.row}`)
      else if (other) clashes.push(`The UID of ${inGameName}, ${gameUid}, already plays for ${other.name}`)
    }
    return clashes
  }
}

/** Where the sheet now differs from what is saved. What the sheet leaves empty is no difference. */
function differences(team: SheetTeam, entry: SavedTeam): string[] {
  const found: string[] = []
  if (plainName(team.name) !== plainName(entry.name)) found.push(`It is saved as ${entry.name}`)
  const describe = ({ players }: KnownBy) => players.map(({ inGameName, gameUid }) => `${inGameName} (${gameUid})`)
  const savedPlayers = describe(entry)
  const sheetPlayers = describe(team)
  const added = sheetPlayers.filter((player) => !savedPlayers.includes(player))
  const dropped = savedPlayers.filter((player) => !sheetPlayers.includes(player))
  if (added.length > 0) found.push(`Only in the sheet: ${added.join(', ')}`)
  if (dropped.length > 0 && sheetPlayers.length > 0) found.push(`Only in the saved line-up: ${dropped.join(', ')}`)
  const answers = team.answers.filter(({ value }) => value !== team.time)
  const fields = [
    { label: 'Phone', value: team.phone, kept: entry.phone },
    { label: 'Email', value: team.email, kept: entry.email },
    ...answers.map(({ key, label, value }) => ({
      label,
      value,
      kept: entry.answers.find((kept) => kept.key === key)?.value,
    })),
  ]
  for (const { label, value, kept } of fields) {
    if (!value || value === kept) continue
    found.push(
      kept
        ? `${label} is ${value} in the sheet, and saved as ${kept}`
        : `${label} is ${value} in the sheet, and is not saved`,
    )
  }
  return found
}
