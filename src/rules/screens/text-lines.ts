import type { Rect } from './geometry.ts'

// The text reader goes along a line in steps, and gives the odds of every character at each. In blurred print its
// first choice is often wrong while the right one is a close second, so a known word is scored and not compared.

export interface Step {
  x: number
  /** The likeliest character, or nothing between two characters. */
  text: string
  /** Of each small letter and digit, with its look-alikes, and of `''` for none. 1 is as likely as `text`. */
  odds: Record<string, number>
}

export interface TextLine {
  box: Rect
  steps: Step[]
}

export function textOf(steps: readonly Step[]): string {
  const letters = steps.filter(({ text }, index) => text !== steps[index - 1]?.text)
  return letters
    .map(({ text }) => text)
    .join('')
    .trim()
}

export interface Spelling {
  /** How much less likely than the reader's first choice, as a natural logarithm. 0 is the best. */
  cost: number
  /** The step at which each character begins. */
  starts: number[]
}

const IMPOSSIBLE: Spelling = { cost: Number.POSITIVE_INFINITY, starts: [] }
const LEAST_ODDS = 1e-6
const cheaper = (a: Spelling, b: Spelling) => (b.cost < a.cost ? b : a)

/** The likeliest way in which the steps spell a text. Anything may follow it, and also come first unless `atStart`. */
export function spell(steps: readonly Step[], text: string, { atStart = false } = {}): Spelling {
  // Before each character is a pause, which only two of the same cannot do without.
  const states = [...text].flatMap((character) => ['', character])
  const unbegun: Spelling = { cost: 0, starts: [] }
  let paths = states.map((_, state) => (state === 0 ? unbegun : IMPOSSIBLE))
  let best = IMPOSSIBLE
  for (const [index, { odds }] of steps.entries()) {
    const earlier = paths
    paths = states.map((character, state) => {
      if (state === 0 && !atStart) return unbegun
      let entered = earlier[state - 1] ?? IMPOSSIBLE
      if (character && character !== states[state - 2]) entered = cheaper(entered, earlier[state - 2] ?? IMPOSSIBLE)
      if (character) entered = { cost: entered.cost, starts: [...entered.starts, index] }
      const { cost, starts } = cheaper(earlier[state] ?? IMPOSSIBLE, entered)
      return { cost: cost - Math.log(Math.max(LEAST_ODDS, Math.min(1, odds[character] ?? 0))), starts }
    })
    best = cheaper(best, paths.at(-1) ?? IMPOSSIBLE)
  }
  return best
}
