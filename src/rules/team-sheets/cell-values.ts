import { msg, type Words } from '../messages.ts'
import { cleanPaste } from '../names.ts'
import { plainDigits, readPhone } from '../phones.ts'
import { ID_KINDS, type IdKind } from '../player-ids.ts'
import { readPlayerText } from '../player-text.ts'

const EXPONENT = /\d(?:[.,]\d+)?e[+-]?\d{1,2}(?![\p{L}\d])/iu
const GROUPED = /^\d{1,3}([,.'’])(?:\d{2,3}\1)*\d{3}$/
/** A spreadsheet keeps 15 digits of a number, and writes zeros for the rest. */
const ROUNDED = /^\d{15}0+$/
const EMAIL = /^[\w+'-]+(?:\.[\w+'-]+)*@(?:[a-z\d][a-z\d-]*\.)+[a-z]{2,}$/
const FORMULA_ERROR = /^#(?:name\?|ref!|value!|error!|n\/a|div\/0!|num!|null!|#{3,})$/i
/** What is left of Hindi or of symbols in a file that was saved, or opened, in a Western code page. */
const LOST_LETTERS = /^[? ]*\?\?[? ]*$|\ufffd|à[¤¥]/

const MOBILE = /(?<![\p{L}\d])(?:\+?91[ -]?|0)?[6-9]\d{4}[ -]?\d{5}(?![\p{L}\d])/u
/** Digits may be spaced in short groups. Beside a long group stands another number. */
const TWO_NUMBERS = /\p{Nd}{7}\s+\p{Nd}|\p{Nd}\s+\p{Nd}{7}/u

/** The digits without what a spreadsheet puts around or among them. */
function bareNumber(cell: string): string {
  const text = cleanPaste(plainDigits(cell))
    .replace(/^'|^="(.*)"$/, '$1')
    .replace(/[.,]0{1,2}$/, '')
  // With every digit still there, as in 5.150000777E+09, nothing is guessed.
  const [, first, rest = '', exponent] = /^(\d)[.,](\d{1,14})e\+?(\d+)$/i.exec(text) ?? []
  if (rest.length === Number(exponent)) return first + rest
  return GROUPED.test(text) ? text.replace(/\D/g, '') : text
}

export const isDamagedNumber = (cell: string) => ROUNDED.test(cell) || /^\d[.,\d]*e\+\d+$/i.test(cell)

export const isFormulaError = (cell: string) => FORMULA_ERROR.test(cell)

export function readUid(cell: string): { uid: string } | { fault: 'damaged' | 'invalid' } {
  if (TWO_NUMBERS.test(cell)) return { fault: 'invalid' }
  const text = bareNumber(cell).replace(/^u?id[:-]*/i, '')
  if (ROUNDED.test(text) || EXPONENT.test(text)) return { fault: 'damaged' }
  return /^\d{5,20}$/.test(text) ? { uid: text } : { fault: 'invalid' }
}

/** The items of "a, b", "a / b" or "1. a 2. b". */
export function itemsInCell(cell: string): string[] {
  const items = cell.split(/^1[.)]/.test(cell) ? /(?:^|[,; ]+)\d[.)] ?/ : /[,;]| [/&] /)
  return items.map((item) => item.trim()).filter(Boolean)
}

/** None, unless the cell holds UIDs and nothing else. */
export function uidsInCell(cell: string): string[] {
  const items = itemsInCell(cell).flatMap((item) => item.split(/[ /|]+/))
  return items.every((item) => /^\p{Nd}{7,}$/u.test(item)) ? items : []
}

/** A name and a UID in one cell. A damaged UID is given as it is, for `readUid` to refuse. */
export function readPlayerCell(cell: string, kind: IdKind = ID_KINDS.uid): { inGameName: string; gameUid: string } {
  const [, inGameName, gameUid] = /^(.*?)[-:|( ]+(\d[.,]\d+e\+\d+)\)?$/i.exec(cell) ?? []
  return inGameName && gameUid ? { inGameName, gameUid } : readPlayerText(cell, kind)
}

/** Whether it is a UID or a phone number, even a damaged one. */
export const isLongNumber = (cell: string) => /^\+?\d[\d-]{4,}$|^\d[.,\d]*e\+?\d+$/i.test(bareNumber(cell))

/** Takes "Ravi - 9876543210" apart. Nothing where the text has no mobile number, calls it a UID, or has another number. */
export function splitOffPhone(text: string): { rest: string; number: string } | undefined {
  const number = MOBILE.exec(text)?.[0]
  if (!number) return undefined
  const rest = without(text, number)
  return /\b(?:\d{5,}|u?id)\b/i.test(rest) ? undefined : { rest, number }
}

/** The text without a part, and without the marks that set that part off. */
export function without(text: string, part: string): string {
  const start = text.indexOf(part)
  const before = text.slice(0, start).replace(/[-–—:|,;/>→([ ]+$/, '')
  const after = text.slice(start + part.length).replace(/^[-–—:|,;/>→)\] ]+/, '')
  return `${before} ${after}`.trim()
}

export const readPhoneCell = (cell: string) =>
  readPhone(bareNumber(cell)) ?? readPhone(splitOffPhone(cell)?.number ?? '')

export function readEmail(cell: string): string | undefined {
  const text = cell.replace(/\p{Cf}|^mailto:/gu, '').toLowerCase()
  return EMAIL.test(text) && text.length <= 254 ? text : undefined
}

/** What is wrong with a team's or a player's name, if anything. */
export function nameFault(name: string, longest: number): Words | undefined {
  if (FORMULA_ERROR.test(name))
    return msg('"{name}" is a spreadsheet\'s error, not a name. Type the name again as text', { name })
  if (LOST_LETTERS.test(name))
    return msg('The name "{name}" has lost its letters. Save the sheet as .xlsx or CSV UTF-8', { name })
  if (name.length > longest) return msg('The name "{name}" has more than {longest} characters', { name, longest })
  if (!/[^\s\u2800\p{Default_Ignorable_Code_Point}]/u.test(name)) return msg('A name has no character that can be seen')
  return undefined
}
