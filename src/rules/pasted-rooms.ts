import { msg } from './messages.ts'
import { plainName } from './names.ts'
import type { RowFault } from './results.ts'

export interface PastedRoom {
  row: number
  /** The group's position, where the text names one. */
  group?: number
  /** The match's name or number, where the text gives one. */
  match?: string
  roomId: string
  password: string
}

const GROUP = /^(?:group|grp|lobby|g|ग्रुप|लॉबी)[ #-]{0,3}(\d{1,5})\b/i
const MATCH = /^(?:(?:match|मैच)[ #-]{0,3}(\d{1,3})|([a-z]\d{1,3}))\b/i
const ROOM_ID = /^(?:(?:room|रूम)[ -]?id|room|रूम|id)?[ :=-]{0,4}(\d{4,20})\b/i
const PASSWORD_LABEL = /^(?:password|pass|pwd|pw|पासवर्ड)(?:[ \t]*[:=-]|[ \t])[ \t]*/i
/** A chat makes `*ID:*` bold. */
const BOLD_LABEL = /\*([a-z ]{2,10}:?)\*(?=[ :])/gi
const BETWEEN = /^[\s,;|:/*_\u2013\u2014-]+/
/** Before a password only what cannot be its first character is dropped. */
const BEFORE_PASSWORD = /^[\s,;|]*(?:[:/\u2013\u2014-]\s+)?/

/** Rooms from lines such as `Group 3, 4471920, ab12`. Group, ID and password may also have a line each. */
export function readRooms(text: string): { rooms: PastedRoom[]; faults: Omit<RowFault, 'field'>[] } {
  const rooms: PastedRoom[] = []
  const faults: Omit<RowFault, 'field'>[] = []
  let open: Partial<PastedRoom> = {}
  function close(): void {
    const message = open.roomId ? msg('There is no password for this') : msg('There is no room ID for this')
    if (open.row) faults.push({ row: open.row, message })
    open = {}
  }
  for (const [index, line] of text.split(/\r\n|\r|\n/).entries()) {
    const row = index + 1
    const plain = line
      .replace(/\p{Cf}/gu, '')
      .replace(BOLD_LABEL, '$1')
      .trim()
    const { rest, ...found } = readLine(plain, open.roomId)
    if (found.group !== undefined || (open.roomId && found.roomId)) close()
    if (Object.keys(found).length > 0) open = { row, ...open, ...found }
    if (!rest) continue
    const password = rest.replace(PASSWORD_LABEL, '')
    if (open.roomId && /^\S{1,40}$/.test(password)) rooms.push({ row, ...open, roomId: open.roomId, password })
    else faults.push({ row, message: msg('This is not a room. Write its group, its ID and its password') })
    open = {}
  }
  close()
  return { rooms, faults }
}

/** One word under a room's ID, even one like `a12` or `1234`, unless it could be the next group or the next ID. */
function isBarePassword(line: string, roomId?: string): boolean {
  const word = line.replace(BETWEEN, '')
  if (!roomId || !word || /[\s,;|:=]/.test(line) || GROUP.test(word)) return false
  return (ROOM_ID.exec(word)?.[1]?.length ?? 0) < roomId.length - 1
}

function readLine(line: string, openId?: string): Partial<PastedRoom> & { rest: string } {
  if (isBarePassword(line, openId)) return { rest: line }
  let rest = line
  function take(pattern: RegExp): string | undefined {
    const text = rest.replace(BETWEEN, '')
    const [whole, ...parts] = pattern.exec(text) ?? []
    if (whole) rest = text.slice(whole.length)
    return parts.find(Boolean)
  }
  const group = take(GROUP)
  const match = take(MATCH)
  const roomId = take(ROOM_ID)
  return {
    ...(group && { group: Number(group) }),
    ...(match && { match }),
    ...(roomId && { roomId }),
    rest: rest.replace(roomId ? BEFORE_PASSWORD : BETWEEN, ''),
  }
}

/** The number in a match's name or label: 3 for `Q03`, `M3` and `Match 3`. */
export function matchNumber(label: string): number | undefined {
  const digits = /^(?:match|game|[a-z])?[ #-]{0,3}(\d+)$/.exec(plainName(label))?.[1]
  return digits ? Number(digits) : undefined
}
