import { LINEUP_SIZE } from './games.ts'
import { readPhone } from './phones.ts'
import { ID_KINDS, type IdKind } from './player-ids.ts'
import { isNobody, type PlayerText } from './player-text.ts'
import { isContactAbove, readSquadLine, type SquadLine, unwrapLine } from './squad-line.ts'
import { nameInId } from './written-ids.ts'

export interface SquadMessage {
  name?: string
  /** The captain first and substitutes last. A player whose UID or name was left out has it empty. */
  players: { inGameName: string; gameUid: string }[]
  /** As `readPhone` gives it. */
  phone?: string
  /** The lines that were of no use, or only partly. */
  unread: string[]
}

/** A player as far as the lines have given them. */
interface Draft extends PlayerText, Pick<SquadLine, 'role' | 'saysPlayer' | 'isBare'> {
  lineIndex: number
}

const LONGEST_LINE = 300
/** Each is compared with the others, and a whole chat can be pasted by mistake. */
const MOST_DRAFTS = 100
const LIST_HEADING = /^(?:team |main )?(?:players?|members?|line.?up|roster|squad)(?: (?:details|list|names?))?[-: ]*$/i
const NOT_A_TEAM_NAME = /regist|tournament|scrim|format|details|please|[:?!]|^(?:hi+|hello|hey|sir|bhai|bro)\b/i
const ORDER = { captain: 0, starter: 1, substitute: 2 }

/** Reads a squad as its captain posts it in a chat. Ids other than UIDs are given as they are written. */
export function readSquadMessage(text: string, kind: IdKind = ID_KINDS.uid): SquadMessage {
  const lines = linesOf(text, kind)
  const drafts: Draft[] = []
  const unreadIndexes = new Set<number>()
  let name: string | undefined
  let phone: string | undefined
  let isPastTheSquad = false
  let heading: (Pick<SquadLine, 'role' | 'saysPlayer'> & { isPlural: boolean }) | undefined

  for (const [lineIndex, raw] of lines.entries()) {
    const unwrapped = unwrapLine(raw)
    if (!/[\p{L}\p{N}]/u.test(unwrapped) || LIST_HEADING.test(unwrapped)) continue
    const starters = drafts.filter((draft) => isWhole(draft) && draft.role !== 'substitute')
    const line = readSquadLine(unwrapped, starters.length + 1, kind)
    isPastTheSquad ||= Boolean(name && line.teamName && drafts.length > 0) || drafts.length >= MOST_DRAFTS
    if (line.hasRest || isPastTheSquad || (name && line.teamName) || (phone && line.phone)) unreadIndexes.add(lineIndex)
    if (isPastTheSquad) continue
    phone ??= line.phone
    if (!name && line.teamName !== undefined) name = isNobody(line.teamName) ? '' : line.teamName
    const { player } = line
    if (!player) continue

    if (name === '' && line.isBare && !player.gameUid && drafts.length === 0) {
      name = unwrapped
    } else if (!player.inGameName && !player.gameUid) {
      const isHeading = (line.role || line.saysPlayer) && !/[-–—:=] ?\p{L}/u.test(unwrapped)
      if (isHeading) heading = { ...line, isPlural: /s\W*$/i.test(unwrapped) }
    } else {
      const above = line.saysPlayer && !heading?.isPlural ? undefined : heading
      const saysPlayer = line.saysPlayer || above?.saysPlayer
      const part = { ...player, role: line.role ?? above?.role, saysPlayer, isBare: line.isBare && !above, lineIndex }
      const unusedIndex = addPart(drafts, part)
      if (unusedIndex !== undefined) unreadIndexes.add(unusedIndex)
      if (!heading?.isPlural) heading = undefined
    }
  }

  for (const draft of drafts) draft.inGameName ||= nameInId(draft.gameUid, kind)
  const players: Draft[] = []
  for (const draft of drafts) {
    const same = drafts.find((other) => isWhole(other) && isSamePlayer(other, draft))
    const isTitle = draft === drafts[0] && draft.isBare && !draft.gameUid && !NOT_A_TEAM_NAME.test(draft.inGameName)
    if (same && same !== draft) same.role ??= draft.role
    else if (isWhole(draft) || draft.saysPlayer || draft.label === 'ign') players.push(draft)
    else if (isTitle && !name && drafts.some(isWhole)) name = draft.inGameName
    else unreadIndexes.add(draft.lineIndex)
  }
  const contact = players.find((draft) => isCaptainsContact(draft, players, lines))
  if (contact) {
    players.splice(players.indexOf(contact), 1)
    phone ??= readPhone(contact.gameUid)
    unreadIndexes.add(contact.lineIndex)
  }
  players.sort((a, b) => ORDER[a.role ?? 'starter'] - ORDER[b.role ?? 'starter'])
  return {
    name: name || undefined,
    players: players.map(({ inGameName, gameUid }) => ({ inGameName, gameUid })),
    phone,
    unread: lines.filter((_, index) => unreadIndexes.has(index)),
  }
}

/** A contact that stands under its label is joined to it, so that its number is not taken for a UID. */
function linesOf(text: string, kind: IdKind): string[] {
  const lines: string[] = []
  for (const line of text.split(/[\r\n]+/).map((line) => line.trim().slice(0, LONGEST_LINE))) {
    const label = unwrapLine(lines.at(-1) ?? '')
    const isValue = line && isContactAbove(label, unwrapLine(line), kind)
    if (isValue) lines[lines.length - 1] = `${label.replace(/[-–—:= ]+$/, '')}: ${line}`
    else lines.push(line)
  }
  return lines
}

const isWhole = (draft: Draft) => Boolean(draft.inGameName && draft.gameUid)

/** "IGL: Amit 9876543211" above a whole squad whose UIDs do not look like phones says how to reach it. */
function isCaptainsContact(draft: Draft, players: Draft[], lines: string[]): boolean {
  const saysUid = /\bu?id\b/i.test(lines[draft.lineIndex] ?? '')
  if (draft.role !== 'captain' || !readPhone(draft.gameUid) || saysUid) return false
  const starters = players.filter((other) => other !== draft && other.role !== 'substitute')
  return starters.length >= LINEUP_SIZE.squad && starters.every(({ gameUid }) => !readPhone(gameUid))
}

/** A captain is often named once as the leader, and again in the list. */
function isSamePlayer(whole: Draft, other: Draft): boolean {
  const hasSameName = !other.inGameName || other.inGameName === whole.inGameName
  return hasSameName && (!other.gameUid || other.gameUid === whole.gameUid)
}

/** Joins a name to its UID where they have a line each. Gives the index of a line that turned out to be a real name. */
function addPart(drafts: Draft[], part: Draft): number | undefined {
  const numbered = drafts.find((draft) => part.number && draft.number === part.number && !isWhole(draft))
  const open = numbered ?? drafts.at(-1)
  const isAnother = (a?: string, b?: string) => Boolean(a && b && a !== b)
  if (!open || isWhole(open) || isAnother(open.number, part.number) || isAnother(open.role, part.role)) {
    drafts.push(part)
    return undefined
  }
  if (open.label === 'ign' && part.label === 'name' && !part.gameUid) return part.lineIndex

  const mayBeRealName = Boolean(open.inGameName) && open.label !== 'ign' && !open.isBare
  const replacesRealName = mayBeRealName && part.label === 'ign' && (!part.number || part.number === open.number)
  const overlaps = (open.inGameName && part.inGameName) || (open.gameUid && part.gameUid)
  if (overlaps && !replacesRealName) {
    drafts.push(part)
    return undefined
  }
  const unusedIndex = replacesRealName ? open.lineIndex : undefined
  if (part.inGameName)
    Object.assign(open, { inGameName: part.inGameName, label: part.label, lineIndex: part.lineIndex })
  open.gameUid ||= part.gameUid
  open.role ??= part.role
  return unusedIndex
}
