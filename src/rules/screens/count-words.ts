import { bestOf, bottomOf, type Rect, rectBetween, rightOf } from './geometry.ts'
import { type Step, spell, type TextLine, textOf } from './text-lines.ts'

// Every player's count is followed by a word, such as "finishes". Those words are how a page's cards are found.

export interface Text {
  box: Rect
  text: string
}

export interface CountWord {
  word: string
  /** What is left of it in the singular, cut off by its card, or overprinted by the next name. */
  stem: string
  /** Free Fire's alone. */
  touchesNames: boolean
}

const COUNT_WORDS: CountWord[] = [
  { word: 'eliminations', stem: 'elimina', touchesNames: true },
  { word: 'finishes', stem: 'finish', touchesNames: false },
  { word: 'kills', stem: 'kill', touchesNames: false },
]
const MOST_COST_A_LETTER = 2.2

/** The steps of the word, as a range of indexes. */
export function findWord(steps: readonly Step[], { word, stem, touchesNames }: CountWord) {
  const spelt = spell(steps, stem)
  const start = spelt.starts[0]
  const stemEnd = spelt.starts.at(-1)
  const likeness = MOST_COST_A_LETTER - spelt.cost / stem.length
  if (start === undefined || stemEnd === undefined || likeness < 0) return undefined
  const stepsALetter = (stemEnd - start) / (stem.length - 1)
  const end = Math.min(steps.length, Math.round(start + stepsALetter * (word.length - 0.5)))
  const before = textOf(steps.slice(0, start))
  const after = textOf(steps.slice(stemEnd + 1))
  const isInName = !touchesNames && (before.replace(' ', '').length > 2 || after.length > 3 || /[eo]r/i.test(after))
  return isInName ? undefined : { start, end, likeness }
}

/** Splits a page's lines into the words that follow counts, and all other text. */
export function splitCountWords(lines: readonly TextLine[]) {
  const evidenceFor = (word: CountWord) =>
    lines.reduce((sum, { steps }) => sum + (findWord(steps, word)?.likeness ?? 0) * word.stem.length, 0)
  const countWord = bestOf(COUNT_WORDS, evidenceFor) as CountWord
  const words: Rect[] = []
  const texts: Text[] = []

  function split({ box, steps }: TextLine): void {
    const found = findWord(steps, countWord)
    if (!found) {
      if (textOf(steps)) texts.push({ box, text: textOf(steps) })
      return
    }
    const across = (from: number, to: number) => rectBetween(from, box.y, to, bottomOf(box))
    const left = (steps[found.start]?.x ?? box.x) - box.height / 8
    const right = steps[found.end]?.x ?? rightOf(box)
    words.push(across(left, right))
    const countStart = left - box.height * 0.8
    const before = steps.filter(({ x }) => x < countStart)
    if (textOf(before).length > 1) split({ box: across(box.x, countStart), steps: before })
    const after = steps.slice(found.end)
    if (textOf(after).length > 2) split({ box: across(right, rightOf(box)), steps: after })
  }

  for (const line of lines) split(line)
  return { countWord, words, texts }
}
