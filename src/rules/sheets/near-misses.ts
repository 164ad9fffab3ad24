/** Words that teams add to their names and leave off as they please. */
const TRIMMINGS = /^(?:team|the)|(?:esports?|gaming|official|team|squad|clan)$/g
const LONGEST_COMPARED = 64
const NOT_NEAR = Number.POSITIVE_INFINITY

/** A folded name, prepared once for millions of comparisons. */
export interface Spelling {
  text: string
  core: string
  digits: string
  /** A bit for each kind of character in the text, and in its core. They rule out most pairs at no cost. */
  letters: number
  coreLetters: number
}

export function spell(key: string): Spelling {
  const text = key.slice(0, LONGEST_COMPARED)
  const core = text.replace(TRIMMINGS, '') || text
  return { text, core, digits: text.replace(/\D/g, ''), letters: bitsOf(text), coreLetters: bitsOf(core) }
}

function editsAllowed(length: number): number {
  if (length < 3) return 0
  return length < 7 ? 1 : 2
}

/** How far apart two names are, the nearest lowest, or infinity where one is no slip for the other. */
export function distance(a: Spelling, b: Spelling): number {
  const short = a.core.length < b.core.length ? a : b
  const long = short === a ? b : a
  const allowed = editsAllowed(long.core.length)
  // An edit changes two kinds of character at most.
  const maySlip = countBits(a.letters ^ b.letters) <= 2 * allowed
  const mayContain = (short.coreLetters & ~long.coreLetters) === 0
  if (!maySlip && !mayContain) return NOT_NEAR
  // "Squad 12" and "Squad 13" are numbered on purpose.
  if (a.digits && b.digits && a.digits !== b.digits) return NOT_NEAR
  if (maySlip && isWithin(a.text, b.text, allowed, 0, 0)) {
    return [0, 1].find((edits) => isWithin(a.text, b.text, edits, 0, 0)) ?? 2
  }
  if (!mayContain) return NOT_NEAR
  if (short.core.length === long.core.length) return a.core === b.core ? 1.5 : NOT_NEAR
  const isPart = short.core.length > 3 && (long.core.startsWith(short.core) || long.core.endsWith(short.core))
  return isPart ? 3 : NOT_NEAR
}

export const isNear = (a: Spelling, b: Spelling) => distance(a, b) < NOT_NEAR

/** Whether so many letters changed, added, dropped or swapped turn the rest of one text into the rest of the other. */
function isWithin(a: string, b: string, edits: number, from: number, to: number): boolean {
  if (Math.abs(a.length - from - (b.length - to)) > edits) return false
  let i = from
  while (i < a.length && a.charCodeAt(i) === b.charCodeAt(i - from + to)) i++
  const j = i - from + to
  if (i >= a.length || j >= b.length) return true
  return (
    edits > 0 &&
    (isWithin(a, b, edits - 1, i + 1, j + 1) ||
      isWithin(a, b, edits - 1, i + 1, j) ||
      isWithin(a, b, edits - 1, i, j + 1) ||
      (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(a, b, edits - 1, i + 2, j + 2)))
  )
}

function bitsOf(text: string): number {
  return [...text].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 30)), 0)
}

function countBits(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}
