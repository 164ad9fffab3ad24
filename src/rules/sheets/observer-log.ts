import { msg } from '../messages.ts'
import { foldName } from '../names.ts'
import { checkRowCount, splitLines, tidyCell } from './cells.ts'
import { groupBy } from './group-by.ts'
import { type Line, passOver, type Reading } from './lines.ts'
import { readTitle, Sections } from './sections.ts'

const TEAM = /^TeamName: ?(.*?) ?Rank: ?(\S*) KillScore: ?(\S*) RankScore: ?\S* TotalScore: ?(\S*)$/i
const PLAYER = /^NAME: ?(.*?) ?ID: ?(\d+) KILL: ?(\S*)$/i
const LOG_LINE = /^(?:TeamName|NAME) ?:/i

interface LoggedTeam {
  row: number
  name: string
  rank: string
  killScore: string
  total: string
  players: { row: number; name: string; uid: string; kills: string }[]
  /** The title of a match, where somebody has typed one above it. */
  title?: string
}

export const isObserverLog = (text: string) => /^[ \t]{0,8}TeamName:.{0,300}KillScore:/im.test(text)

/** Adds the log that Free Fire's observer client writes after a match: a line for each team, then its players'. */
export function readObserverLog(text: string, reading: Reading): void {
  const teams = readTeams(text, reading)
  const sections = new Sections()
  const seen = new Set<string>()
  for (const { row, name, rank, killScore, total, players, title } of teams) {
    const marks = [`rank ${rank}`, ...players.map(({ uid }) => uid)]
    // Logs may be pasted one after another. A rank alone that comes again is a fault, and not the next match.
    const startsMatch = seen.has(`rank ${rank}`) && players.some(({ uid }) => seen.has(uid))
    if (title) sections.enter(title)
    else if (startsMatch) sections.pause()
    if (title || startsMatch) seen.clear()
    for (const mark of marks) seen.add(mark)

    const team = { where: sections.locate(rank), name, placement: rank, total }
    if (players.length === 0) reading.lines.push({ ...team, row, kills: killScore })
    for (const [index, { name, uid, kills, row: ownRow }] of players.entries()) {
      reading.lines.push({ ...team, row: index === 0 ? row : ownRow, player: name || uid, uid, kills, squad: row })
    }
  }
  doubtKillScores(teams, reading)
}

function readTeams(text: string, reading: Reading): LoggedTeam[] {
  const rows = splitLines(text)
  checkRowCount(rows.length)
  const teams: LoggedTeam[] = []
  let title: string | undefined
  for (const [index, written] of rows.entries()) {
    const row = index + 1
    const line = tidyCell(written)
    const team = TEAM.exec(line)
    const player = PLAYER.exec(line)
    const current = teams.at(-1)
    if (team) {
      const [, name = '', rank = '', killScore = '', total = ''] = team
      teams.push({ row, name, rank, killScore, total, players: [], title })
      title = undefined
    } else if (player && current) {
      const [, name = '', uid = '', kills = ''] = player
      current.players.push({ row, name, uid, kills })
    } else if (LOG_LINE.test(line)) {
      reading.faults.push({ row, message: `"${line.slice(0, 60)}" is not a whole line of an observer's log` })
    } else if (readTitle(line).match) title = line
    else passOver(reading, { tab: '', row, text: line })
  }
  return teams
}

/** A room can give several points for a kill, so only a team that is out of step with the others is doubted. */
function doubtKillScores(teams: readonly LoggedTeam[], reading: Reading): void {
  const tallies = teams
    .filter(({ players }) => players.length > 0)
    .map((team) => ({ ...team, kills: team.players.reduce((sum, { kills }) => sum + Number(kills), 0) }))
  const scorers = tallies.filter(({ killScore, kills }) => kills > 0 && Number(killScore) % kills === 0)
  const byRate = groupBy(scorers, ({ killScore, kills }) => Number(killScore) / kills)
  const [rate = 1] = [...byRate].sort(([, a], [, b]) => b.length - a.length)[0] ?? []
  for (const { row, killScore, kills } of tallies) {
    if (Number(killScore) === kills || Number(killScore) === kills * rate) continue
    const message = msg(
      "The team's kill score is {killScore}, but its players' kills add up to {kills}, which is what counts.",
      { killScore, kills },
    )
    reading.remarks.push({ tab: '', row, message, isDoubt: true })
  }
}

/**
 * Gives a squad one name through the logs of an event. The name in a log is whatever was typed for that room, and may
 * be empty, so it is the players' UIDs that tell who a squad is.
 */
export function nameSquads(readings: readonly Reading[]): void {
  const nameByUid = new Map<string, string>()
  const usedNames = new Set<string>()
  const nameless = new Set<string>()
  const laterNames = new Map<string, string>()
  for (const { lines } of readings) {
    const logged = lines.filter(({ uid }) => uid)
    for (const squad of groupBy(logged, (line) => line.squad).values()) {
      const name = earlierName(squad, nameByUid) ?? newName(squad[0], usedNames)
      const { name: typed } = squad[0]
      if (!typed && !usedNames.has(foldName(name))) nameless.add(name)
      if (typed && !usedNames.has(foldName(typed)) && nameless.delete(name)) {
        laterNames.set(name, typed)
        usedNames.add(foldName(typed))
      }
      usedNames.add(foldName(name))
      for (const line of squad) {
        line.name = name
        nameByUid.set(line.uid ?? '', name)
      }
    }
  }
  // A squad that had no name at first takes the one that a later room gave it.
  for (const { lines } of readings) {
    for (const line of lines) if (line.uid) line.name = laterNames.get(line.name) ?? line.name
  }
}

/** The team in which most of these players were before, or any of them if it had this name too. */
function earlierName(squad: readonly [Line, ...Line[]], nameByUid: ReadonlyMap<string, string>): string | undefined {
  const names = squad.flatMap(({ uid = '' }) => nameByUid.get(uid) ?? [])
  const byName = [...groupBy(names, (name) => name)]
  const ofMost = byName.find(([, players]) => players.length * 2 > squad.length)
  return ofMost?.[0] ?? names.find((name) => foldName(name) === foldName(squad[0].name))
}

function newName({ name, player }: Line, usedNames: ReadonlySet<string>): string {
  if (!name) return `Team of ${player}`
  return usedNames.has(foldName(name)) ? `${name} (${player})` : name
}
