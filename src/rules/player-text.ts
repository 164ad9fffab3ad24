import { plainDigits } from './phones.ts'
import { ID_KINDS, type IdKind } from './player-ids.ts'
import { findWrittenId, isMarkedByHash, nameInId, type WrittenId } from './written-ids.ts'

// One player as people write them, in a chat or in a cell: "TVxArrow - 5100000777", "UID: 5100000777, IGN: TVxArrow".

/** What stands between a label and its value. A dash needs a space beside it, since a name can hold one. */
export const GAP = String.raw`(?:\s*[:=：→][-:>\s]*|\s+[-–—>|]+\s*|[-–—>]+\s+|[-–—\s]*$)`

const GAME = String.raw`(?:(?:in.?game|game|char(?:acter)?|player|bgmi|pubg|ff|free ?fire|codm)\s?)?`
const UID_LABEL = String.raw`(?<![\p{L}\p{N}])${GAME}(?:u?id|यूआईडी|आईडी)(?: ?(?:no\.?|number))?(?: ?(\d)(?!\p{Nd}))?`
const LABELLED_UID = new RegExp(
  String.raw`${UID_LABEL}[-–—:=>.#\s]*(\p{Nd}[\p{Nd} ]{3,}\p{Nd})(?![\p{L}\p{N}.+])`,
  'iu',
)
const EMPTY_UID = new RegExp(`${UID_LABEL}${GAP}(?:n/?a)?$`, 'iu')
const SPACED_UID = /(?<=^|[-–—:|(,] ?)\p{Nd}{3,5}(?: \p{Nd}{3,5})+(?=\)?$)/u
const NUMBER = /(?<![\p{L}\p{N}_+]|\p{N}[.,])\p{Nd}{5,}(?![\p{L}\p{N}_+]|[.,]\p{N})/gu
const NAME_LABEL = new RegExp(
  String.raw`^(?:(ign|(?:in.?game|game|id|nick) ?name)|(?:real |full )?name|नाम)(?: ?(\d))?(?:${GAP}|-|(?<=ign) )`,
  'iu',
)
const NOBODY =
  /^(?:n\.?\/?a\.?|nil+|none|no|null|nahi|नहीं|no sub(?:stitute)?|not (?:available|applicable)|[-–—_.0\s]*)$/i
/** Shorter numbers are as often the end of a name. */
const SURE_UID_DIGITS = 7

export interface PlayerText {
  inGameName: string
  gameUid: string
  /** `name` may be the person's own, where `ign` is surely the game's. */
  label?: 'ign' | 'name'
  /** As in "IGN 2" or "UID 2". */
  number?: string
  /** A second long number or id, so that either could be the player's. */
  hasSpareNumber: boolean
}

/** Whether the text is a way of leaving a field empty, such as NA. */
export const isNobody = (text: string) => NOBODY.test(text)

/** Either part is empty where the text lacks it. */
export function readPlayerText(text: string, kind: IdKind = ID_KINDS.uid): PlayerText {
  const uid = findId(text, kind)
  const before = uid ? text.slice(0, uid.index) : text.replace(EMPTY_UID, '')
  const after = uid ? text.slice(uid.index + uid.length) : ''
  const sides = [before.replace(/[-–—:=|,;/>→#([\s]+$/, ''), after.replace(/^[-–—:=|,;/>→)\]\s]+/, '')]
  const named = sides.filter((side) => /[^.\s]/.test(side)).join(' ')
  const label = NAME_LABEL.exec(named)
  const name = named.slice(label?.[0].length).trim()
  const unbracketed = uid && !sides[0] ? name.replace(/^\((.*)\)$/, '$1') : name
  // A labelled id may have its player's name on the line above.
  const nameOfBareId = uid && !uid.isLabelled ? nameInId(uid.id, kind) : ''
  const hasSpareUid = (name.match(NUMBER) ?? []).some((digits) => digits.length >= SURE_UID_DIGITS)
  return {
    inGameName: isNobody(name) ? nameOfBareId : unbracketed,
    gameUid: kind === ID_KINDS.uid ? plainDigits(uid?.id ?? '').replaceAll(' ', '') : (uid?.id ?? ''),
    label: label ? (label[1] ? 'ign' : 'name') : undefined,
    number: label?.[2] ?? uid?.number,
    hasSpareNumber: isMarkedByHash(kind) ? findWrittenId(name, kind) !== undefined : hasSpareUid,
  }
}

type FoundId = WrittenId & Pick<PlayerText, 'number'>

function findId(text: string, kind: IdKind): FoundId | undefined {
  if (kind === ID_KINDS.uid) return findUid(text)
  const written = findWrittenId(text, kind)
  return isMarkedByHash(kind) ? written : (written ?? findUid(text))
}

function findUid(text: string): FoundId | undefined {
  const labelled = LABELLED_UID.exec(text)
  if (labelled?.[2]) {
    return { index: labelled.index, length: labelled[0].length, id: labelled[2], isLabelled: true, number: labelled[1] }
  }
  const numbers = [...text.matchAll(NUMBER)]
  numbers.sort((a, b) => b[0].length - a[0].length)
  const longest = numbers[0]
  const isSure = longest && longest[0].length >= SURE_UID_DIGITS
  const isSetApart = longest && /(?:^|[:|(,] ?| [-–—] )$/.test(text.slice(0, longest.index))
  const found = isSure ? longest : (SPACED_UID.exec(text) ?? (isSetApart ? longest : undefined))
  return found && { index: found.index, length: found[0].length, id: found[0], isLabelled: false }
}
