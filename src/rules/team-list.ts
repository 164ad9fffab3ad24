import { STAMP } from './chat-stamp.ts'
import { msg, type Words } from './messages.ts'
import { readListLines } from './names.ts'
import { unwrapLine } from './squad-line.ts'
import { isFreeSlot, SURELY_NUMBERED, undecorated } from './team-sheets/lists.ts'

// A pasted list of teams, one to a line. A plain line is kept as it is, since a name can be decorated in any way.

const TEAM_LINK = /\/team\/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/g
const ANY_LINK = /https?:\/\/\S+/
const DIVIDER = /^[-=_`*~—━─]{3,}$/
/** "Lobby Kings" and "T1 Esports" are names, and a title that stays is easier to notice than a team that goes. */
const TITLE = /\b(?:list|teams|slots|scrims)\b|:$|^\W*(?:t\d|(?:tier|group|lobby)[ -]*\d+|(?:group|lobby) [a-z])\W*$/i
/** As in "7.62 Squad" and "9-11 Gang". */
const ONE_FIGURE = /^\d+[.:-]\d/

/** Without a chat's time and sender, a bullet, or the stars that make it bold. */
function unwrapped(line: string): string {
  const text = line
    .replace(/^[\s\u200e\u200f]+/, '')
    .replace(/\s+/g, ' ')
    .trim()
  const isMessage = STAMP.test(text) && /:(?: |$)/.test(text.replace(STAMP, ''))
  const message = isMessage ? unwrapLine(text, { keepEmoji: true }) : text
  return message.replace(/^[-*•▪◦●➤►] /, '').replace(/^\*+([^*]+)\*+$/, '$1')
}

/** A line that begins with one figure is numbered only beside the next number, as "2.7Sea" is under "1.Soul". */
function readUnlessFigures(lines: string[]) {
  const read = readListLines(lines)
  const plainlyRead = read.map((listed, index) => (ONE_FIGURE.test(lines[index] ?? '') ? undefined : listed))
  return read.map((listed, index) => {
    if (!listed || plainlyRead[index]) return listed
    const follows = plainlyRead[index - 1]?.number === listed.number - 1
    const leads = plainlyRead[index + 1]?.number === listed.number + 1
    return follows || leads ? listed : undefined
  })
}

/** A number that may be part of a name goes only where the lines count up, or all have one. */
function readNumbering(lines: string[]) {
  const read = readUnlessFigures(lines)
  const numbers = read.flatMap((listed) => listed?.number ?? [])
  const isCounting = numbers.some((number, index) => numbers[index + 1] === number + 1)
  if (isCounting || (numbers.length > 1 && numbers.length === lines.length)) return read
  return read.map((listed, index) => (listed?.isSure || SURELY_NUMBERED.test(lines[index] ?? '') ? listed : undefined))
}

/** A numbered list loses its numbers, its title and its free slots. */
export function namesIn(list: string): string[] {
  const lines = list
    .split('\n')
    .map(unwrapped)
    .filter((line) => line && !DIVIDER.test(line))
  const read = readNumbering(lines.map(undecorated))
  const firstListed = read.findIndex(Boolean)
  return lines.flatMap((line, index) => {
    const listed = read[index]
    if (listed) return isFreeSlot(listed.name) ? [] : listed.name
    const isTitle = index < firstListed && TITLE.test(line) && !ANY_LINK.test(line)
    return isTitle ? [] : line
  })
}

/** The same, where each link to a team's page stands for that team. */
export function teamsIn(list: string): ({ teamId: string } | { name: string })[] {
  return namesIn(list).flatMap<{ teamId: string } | { name: string }>((name) => {
    const linked = [...name.matchAll(TEAM_LINK)].map(([, teamId = '']) => ({ teamId }))
    return linked.length > 0 ? linked : { name }
  })
}

/** For a form's `check`: a link that leads to no team would otherwise be saved as a name. */
export function strayLinkFaults(field: string, list = ''): Record<string, Words> {
  const [stray] = teamsIn(list).flatMap((team) => ('name' in team && ANY_LINK.exec(team.name)?.[0]) || [])
  return stray ? { [field]: msg("{link} is not the link to a team's page", { link: stray }) } : {}
}
