import { plainName } from '../names.ts'
import { FILLED_PARTS } from './column-kinds.ts'
import { indexByContact, matchSaved, type SavedTeam } from './match-saved.ts'
import type { TeamSheet } from './read-team-sheet.ts'
import { isSameTeam, type KnownBy } from './same-team.ts'
import type { SheetTeam } from './teams.ts'

type Filling = Partial<Pick<SheetTeam, (typeof FILLED_PARTS)[number]>>

export interface PlannedTeam extends SheetTeam {
  outcome: 'new' | 'bad' | 'repeat' | 'entered' | 'gone' | 'leftOut'
  /** For one that is in already: what the sheet has, and its entry lacks. */
  fill?: Filling & { entryId: SavedTeam['id'] }
  canBringBack?: boolean
}

/** Says what saving does with each team. `bringBack` has the rows of teams that have gone, and may come in again. */
export function planImport(
  teams: TeamSheet['teams'],
  saved: SavedTeam[],
  bringBack: number[] = [],
  idNoun = 'UID',
): PlannedTeam[] {
  const current = saved.filter(({ exit }) => !exit)
  const former = saved.filter(({ exit }) => exit).toReversed()
  const counting = teams.filter(({ isLeftOut, replacedBy }) => !isLeftOut && !replacedBy)
  const entered = matchSaved(counting, current)
  const returning = new Set(bringBack)
  const others = counting.filter((team) => !entered.has(team) && !returning.has(team.row))
  const gone = matchSaved(others, former)
  const formerByName = new Map(former.map((entry) => [plainName(entry.name), entry]))
  const inSheet = new Set(entered.values())
  const absentWithContactOf = indexByContact(current.filter((entry) => !inSheet.has(entry)))

  const holders = new Holders(idNoun)
  for (const entry of current) holders.add(entry)
  return teams.map((team): PlannedTeam => {
    if (team.isLeftOut) return settled(team, 'leftOut', team.faults)
    if (team.replacedBy) return settled(team, 'repeat', [`It answered again, and row ${team.replacedBy} counts`])
    const entry = entered.get(team)
    if (entry) return planEntered(team, entry, holders)
    const exit = gone.get(team)?.exit
    if (exit) {
      const why = exit === 'rejected' ? 'The staff rejected it' : 'It has withdrawn'
      return { ...settled(team, 'gone', [why]), canBringBack: true }
    }
    const faults = [...team.faults, ...holders.nameClashesOf(team), ...holders.uidClashesOf(team)]
    if (faults.length > 0) return { ...team, faults, outcome: 'bad' }
    const namesake = returning.has(team.row) ? undefined : formerByName.get(plainName(team.name))
    if (namesake && isSameTeam(team, namesake) === undefined) {
      const fault = 'A team of this name withdrew or was rejected, and nothing shows whether this is the same team'
      return { ...team, faults: [fault], outcome: 'bad', canBringBack: true }
    }
    holders.add(team)
    const twin = absentWithContactOf(team).find((other) => isSameTeam(team, other))
    const warnings = twin
      ? [`${twin.name} is in already with this contact. If it is the same team, leave this out`]
      : []
    return { ...team, notes: [...team.notes, ...warnings], outcome: 'new' }
  })
}

function settled(team: SheetTeam, outcome: PlannedTeam['outcome'], notes: string[]): PlannedTeam {
  return { ...team, outcome, faults: [], notes }
}

function planEntered(team: SheetTeam, entry: SavedTeam, holders: Holders): PlannedTeam {
  const filling = fillingOf(team, entry)
  if (!FILLED_PARTS.some((part) => filling[part])) {
    return settled(team, 'entered', team.faults.length > 0 ? team.faults : differences(team, entry))
  }
  const faults = [...team.faults, ...(filling.players ? holders.uidClashesOf(team) : [])]
  if (faults.length > 0) return { ...team, faults, outcome: 'bad' }
  if (filling.players) holders.add(team)
  const filled = {
    ...entry,
    players: filling.players ?? entry.players,
    phone: filling.phone ?? entry.phone,
    email: filling.email ?? entry.email,
    answers: [...entry.answers, ...(filling.answers ?? [])],
  }
  const notes = [...team.notes, ...differences(team, filled)]
  return { ...settled(team, 'entered', notes), fill: { ...filling, entryId: entry.id } }
}

/** Once a captain has the entry, it is theirs to complete. */
function fillingOf(team: SheetTeam, entry: SavedTeam): Filling {
  if (entry.origin !== 'invited' || isSameTeam(team, entry) === false) return {}
  const answers = team.answers.filter(({ key }) => !entry.answers.some((kept) => kept.key === key))
  return {
    players: entry.players.length === 0 && team.players.length > 0 ? team.players : undefined,
    phone: entry.phone || entry.contactEdited ? undefined : team.phone,
    email: entry.email || entry.contactEdited ? undefined : team.email,
    answers: answers.length > 0 ? answers : undefined,
  }
}

type Holder = Pick<SavedTeam, 'name' | 'players'> & { row?: number }

/** Who has each name and each UID: an entry, or an earlier row. */
class Holders {
  private readonly byName = new Map<string, Holder>()
  private readonly byUid = new Map<string, Holder>()
  private readonly idNoun: string

  constructor(idNoun: string) {
    this.idNoun = idNoun
  }

  add(holder: Holder): void {
    this.byName.set(plainName(holder.name), holder)
    for (const { gameUid } of holder.players) this.byUid.set(gameUid, holder)
  }

  nameClashesOf({ name }: SheetTeam): string[] {
    const namesake = this.byName.get(plainName(name))
    if (namesake?.row) return [`Row ${namesake.row} has this name too, and nothing shows that it is the same team`]
    return namesake ? ['Another team of this tournament has this name'] : []
  }

  uidClashesOf({ players }: SheetTeam): string[] {
    const clashes: string[] = []
    for (const { inGameName, gameUid } of players) {
      const other = this.byUid.get(gameUid)
      if (other?.row)
        clashes.push(`The ${this.idNoun} of ${inGameName}, ${gameUid}, is also in ${other.name}, in row ${other.row}`)
      else if (other) clashes.push(`The ${this.idNoun} of ${inGameName}, ${gameUid}, already plays for ${other.name}`)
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
