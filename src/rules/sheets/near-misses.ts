/** Words that teams add to their names and leave off as they please. */
const TRIMMINGS = /^(?:team|the)|(?:esports?|gaming|official|team|squad|clan)$/g
const LONGEST_COMPARED = 64
const NOT_NEAR = Number.POSITIVE_INFINITY

/** A folded name, prepared once for millions of comparisons. */
export interface Spelling {
  text: string
  core: string
  digits: string
  /** A bit for each kind of character in the text. */
  letters: number
}

export function spell(key: string): Spelling {
  const text = key.slice(0, LONGEST_COMPARED)
  const letters = [...text].reduce((bits, letter) => bits | (1 << (letter.charCodeAt(0) % 32)), 0)
  return { text, core: text.replace(TRIMMINGS, '') || text, digits: text.replace(/\D/g, ''), letters }
}

/** How far apart two names are, the nearest lowest, or infinity where one is no slip for the other. */
export function distance(a: Spelling, b: Spelling): number {
  if (a.text === b.text) return 0
  if (a.core === b.core) return 1.5
  // "Squad 12" and "Squad 13" are numbered on purpose.
  if (a.digits && b.digits && a.digits !== b.digits) return NOT_NEAR
  const [short, long] = a.core.length < b.core.length ? [a.core, b.core] : [b.core, a.core]
  const allowed = long.length < 3 ? 0 : long.length < 7 ? 1 : 2
  // An edit changes two kinds of character at most, which rules out most pairs at no cost.
  if (countBits(a.letters ^ b.letters) <= 4) {
    const most = Math.min(a.text.length, b.text.length) > 9 && short.length > 3 ? 2 : allowed
    for (let edits = 1; edits <= most; edits++) if (isWithin(a.text, b.text, edits, 0, 0)) return edits
  }
  return short.length > 3 && (long.startsWith(short) || long.endsWith(short)) ? 3 : NOT_NEAR
}

export const isNear = (a: Spelling, b: Spelling) => distance(a, b) < NOT_NEAR

/** Whether so many letters changed, added, dropped or swapped turn the rest of one text into the rest of the other. */
function isWithin(a: string, b: string, edits: number, from: number, to: number): boolean {
  if (Math.abs(a.length - from - (b.length - to)) > edits) return false
  let [i, j] = [from, to]
  while (i < a.length && a[i] === b[j]) [i, j] = [i + 1, j + 1]
  if (i >= a.length || j >= b.length) return true
  return (
    edits > 0 &&
    (isWithin(a, b, edits - 1, i + 1, j + 1) ||
      isWithin(a, b, edits - 1, i + 1, j) ||
      isWithin(a, b, edits - 1, i, j + 1) ||
      (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(a, b, edits - 1, i + 2, j + 2)))
  )
}

function countBits(bits: number): number {
  let count = 0
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++
  return count
}
