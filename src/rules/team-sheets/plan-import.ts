import { msg, type Words } from '../messages.ts'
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
    if (team.replacedBy)
      return settled(team, 'repeat', [msg('It answered again, and row {row} counts', { row: team.replacedBy })])
    const entry = entered.get(team)
    if (entry) return planEntered(team, entry, holders)
    const exit = gone.get(team)?.exit
    if (exit) {
      const why = exit === 'rejected' ? msg('The staff rejected it') : msg('It has withdrawn')
      return { ...settled(team, 'gone', [why]), canBringBack: true }
    }
    const faults = [...team.faults, ...holders.nameClashesOf(team), ...holders.uidClashesOf(team)]
    if (faults.length > 0) return { ...team, faults, outcome: 'bad' }
    const namesake = returning.has(team.row) ? undefined : formerByName.get(plainName(team.name))
    if (namesake && isSameTeam(team, namesake) === undefined) {
      const fault = msg('A team of this name withdrew or was rejected, and nothing shows whether this is the same team')
      return { ...team, faults: [fault], outcome: 'bad', canBringBack: true }
    }
    holders.add(team)
    const twin = absentWithContactOf(team).find((other) => isSameTeam(team, other))
    const warnings = twin
      ? [msg('{team} is in already with this contact. If it is the same team, leave this out', { team: twin.name })]
      : []
    return { ...team, notes: [...team.notes, ...warnings], outcome: 'new' }
  })
}

function settled(team: SheetTeam, outcome: PlannedTeam['outcome'], notes: Words[]): PlannedTeam {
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

  nameClashesOf({ name }: SheetTeam): Words[] {
    const namesake = this.byName.get(plainName(name))
    if (namesake?.row)
      return [msg('Row {row} has this name too, and nothing shows that it is the same team', { row: namesake.row })]
    return namesake ? [msg('Another team of this tournament has this name')] : []
  }

  uidClashesOf({ players }: SheetTeam): Words[] {
    const clashes: Words[] = []
    for (const { inGameName, gameUid } of players) {
      const other = this.byUid.get(gameUid)
      if (other?.row)
        clashes.push(
          msg('The {idName} of {player}, {id}, is also in {team}, in row {row}', {
            idName: this.idNoun,
            player: inGameName,
            id: gameUid,
            team: other.name,
            row: other.row,
          }),
        )
      else if (other)
        clashes.push(
          msg('The {idName} of {player}, {id}, already plays for {team}', {
            idName: this.idNoun,
            player: inGameName,
            id: gameUid,
            team: other.name,
          }),
        )
    }
    return clashes
  }
}

/** Where the sheet now differs from what is saved. What the sheet leaves empty is no difference. */
function differences(team: SheetTeam, entry: SavedTeam): Words[] {
  const found: Words[] = []
  if (plainName(team.name) !== plainName(entry.name)) found.push(msg('It is saved as {team}', { team: entry.name }))
  const describe = ({ players }: KnownBy) => players.map(({ inGameName, gameUid }) => `${inGameName} (${gameUid})`)
  const savedPlayers = describe(entry)
  const sheetPlayers = describe(team)
  const added = sheetPlayers.filter((player) => !savedPlayers.includes(player))
  const dropped = savedPlayers.filter((player) => !sheetPlayers.includes(player))
  if (added.length > 0) found.push(msg('Only in the sheet: {players}', { players: added.join(', ') }))
  if (dropped.length > 0 && sheetPlayers.length > 0)
    found.push(msg('Only in the saved line-up: {players}', { players: dropped.join(', ') }))
  const answers = team.answers.filter(({ value }) => value !== team.time)
  const fields = [
    { label: msg('Phone'), value: team.phone, kept: entry.phone },
    { label: msg('Email'), value: team.email, kept: entry.email },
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
        ? msg('{label} is {value} in the sheet, and saved as {saved}', { label, value, saved: kept })
        : msg('{label} is {value} in the sheet, and is not saved', { label, value }),
    )
  }
  return found
}
