import { msg, type Words } from '../messages.ts'
import { plainName } from '../names.ts'
import { findResultFaults, LARGEST_LOBBY } from '../results.ts'
import { shownMatchName } from '../shown-names.ts'
import { SheetError } from './cells.ts'
import { resemblesResult } from './chat-messages.ts'
import { groupBy } from './group-by.ts'
import { type Line, passOver, type Reading } from './lines.ts'
import { type GivenMatch, gatherMatches } from './matches.ts'
import { checkOverall } from './overall.ts'
import type { Sheet, SheetFinish } from './read-sheet.ts'
import { shareOutRemarks } from './remarks.ts'
import { Teams } from './teams.ts'
import { isAbsence, readCount, readPlace, readPoints } from './values.ts'

type Fault = (line: Line, message: Words) => void

/** Checks the lines of any layout and makes a sheet of them. `tabs` are the workbook's, in order. */
export function checkReading(reading: Reading, tabs: readonly string[]): Sheet {
  if (reading.isOverall && reading.lines.length === 0 && reading.faults.length === 0) return overallSheet(reading)
  const faults = [...reading.faults]
  const fault: Fault = ({ row, where }, message) => faults.push({ row, tab: where.tab, message })
  const teams = new Teams()
  const played = reading.lines.filter(({ placement, kills }) => !isAbsence(placement, kills))
  const given = gatherMatches(played)
  for (const line of given.flatMap(({ lines }) => lines)) {
    const problem = teams.add(line)
    if (problem) fault(line, problem)
  }
  const hasPlayers = given.some(({ lines }) => byTeam(lines, teams).some((squad) => squad.length > 1))
  const hasLobbies = given.some(({ lines }) => lines.length > 1)

  const matches = given.map(({ label, where, lines }) => {
    // In a wide sheet a row holds many matches, so its number alone does not find the cell.
    const faultHere: Fault = (line, message) =>
      fault(line, line.sideBySide ? msg('{match}: {fault}', { match: shownMatchName(label), fault: message }) : message)
    const squads = byTeam(lines, teams)
    const finishes = checkMatch(squads, teams, faultHere, hasPlayers)
    // A slip in a Match cell would otherwise pass for a match of its own, and change the order of play.
    if (hasLobbies && lines[0] && lines.length === 1) {
      const name = where.match || where.title
      faultHere(
        lines[0],
        name
          ? msg('No other row is in match "{name}". Check its Match cell', { name })
          : msg('The Match cell is empty'),
      )
    }
    return { label, ...(where.group && { group: where.group }), finishes }
  })

  if (faults.length === 0) {
    for (const { tab = '', row = 0, text = '' } of teams.unusedTotals(reading)) passOver(reading, { tab, row, text })
    passOverUnfilled(reading, played, given)
    const { ofMatches, elsewhere } = shareOutRemarks(reading.remarks, given)
    return {
      teams: teams.list(reading),
      matches: matches.map((match, index) => ({ ...match, passedOver: [], doubts: [], ...ofMatches[index] })),
      passedOver: elsewhere,
    }
  }
  const order = new Map(tabs.map((tab, index) => [tab, index]))
  faults.sort((a, b) => (order.get(a.tab ?? '') ?? 0) - (order.get(b.tab ?? '') ?? 0) || (a.row ?? 0) - (b.row ?? 0))
  throw new SheetError(
    faults.map(({ row, tab = '', message }) => ({
      row,
      message: tabs.length > 1 ? msg('{fault} (tab "{tab}")', { fault: message, tab }) : message,
    })),
  )
}

/** The names under a match that is yet to be played. A result typed there as in a chat lands among them. */
function passOverUnfilled(reading: Reading, played: readonly Line[], given: readonly GivenMatch[]): void {
  const counted = new Set(given.flatMap(({ lines }) => lines))
  for (const line of played.filter((line) => !counted.has(line) && !line.sideBySide)) {
    passOver(reading, { tab: line.where.tab, row: line.row, text: line.name }, resemblesResult(line.name))
  }
}

function overallSheet({ totals, remarks }: Reading): Sheet {
  const overall = checkOverall(totals)
  const apt = remarks.filter(({ needsMatches }) => !needsMatches)
  // The rest of the table's own tab is told line by line.
  const told = apt.map((remark) => (remark.tab === totals[0]?.tab ? { ...remark, tab: '' } : remark))
  return {
    teams: overall.rows.map(({ key, name }) => ({ key, name })),
    matches: [],
    passedOver: shareOutRemarks(told, []).elsewhere,
    overall,
  }
}

type Squad = [Line, ...Line[]]

/** Players' lines join their team's. Any other line stands alone, so that a team listed twice is found. */
function byTeam(lines: readonly Line[], teams: Teams): Squad[] {
  const named = lines.filter((line) => teams.keyOf(line))
  return [...groupBy(named, (line) => line.squad ?? (line.player ? teams.keyOf(line) : line)).values()]
}

function checkMatch(squads: readonly Squad[], teams: Teams, fault: Fault, hasPlayers: boolean): SheetFinish[] {
  const given = squads.map((squad) => {
    const [first] = squad
    const counts = squad.map(({ kills }) => readCount(kills))
    if (squad.length > 1) checkPlayers(squad, fault)
    const kills = squad.length > 1 ? counts.reduce<number>((sum, n) => sum + Math.max(Number(n) || 0, 0), 0) : counts[0]
    const entryId = teams.keyOf(first)
    const totals = new Set(squad.map(({ total }) => readPoints(total)).filter((total) => total !== undefined))
    const [statedTotal] = totals.size === 1 ? totals : []
    teams.addMatchTotal(entryId, statedTotal)
    const placement = readPlace(first.placement)
    return { row: first.row, entryId, name: first.name, placement, kills, statedTotal, squad }
  })
  const lineAt = new Map(squads.map(([first]) => [first.row, first]))
  for (const { row, message } of findResultFaults(given, LARGEST_LOBBY)) {
    const line = lineAt.get(row)
    if (line) fault(line, message)
  }
  return given.map(({ entryId, row, placement, kills, statedTotal, squad }) => {
    const players =
      (hasPlayers || squad[0].uid) &&
      squad[0].player &&
      squad.map(({ player = '', uid, kills }) => ({
        name: player,
        kills: Number(readCount(kills)),
        ...(uid && { uid }),
      }))
    return {
      team: entryId,
      row,
      placement: Number(placement),
      kills: Number(kills),
      statedTotal,
      ...(players && { players }),
    }
  })
}

function checkPlayers(squad: Squad, fault: Fault): void {
  const [first] = squad
  const rows = new Map<string, number>()
  for (const line of squad) {
    const { row, player = '' } = line
    const key = line.uid ?? plainName(player)
    const earlier = rows.get(key)
    if (earlier)
      fault(line, msg('{name} is listed twice in this match (also row {row})', { name: player, row: earlier }))
    else rows.set(key, row)
    if (line.placement && readPlace(line.placement) !== readPlace(first.placement)) {
      fault(
        line,
        msg('{team} has place {place} here, but {otherPlace} in row {row}', {
          team: first.name,
          place: line.placement,
          otherPlace: first.placement,
          row: first.row,
        }),
      )
    }
    const alone = { row, entryId: '', name: player, placement: 1, kills: readCount(line.kills) }
    for (const { message } of findResultFaults([alone], 1)) fault(line, message)
  }
}
