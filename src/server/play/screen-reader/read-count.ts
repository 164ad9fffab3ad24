import type { CountWord } from '#rules/screens/count-words.ts'
import { bestOf, middleY, padded, rightOf } from '#rules/screens/geometry.ts'
import type { PageText } from '#rules/screens/panels.ts'
import { type Step, spell, type TextLine } from '#rules/screens/text-lines.ts'
import type { CountInk } from './ink.ts'
import type { Picture, View } from './picture.ts'
import type { TextModels } from './text-models.ts'

// A count is a digit or two of the page's smallest print, and all that the table rests on. So it is read in several
// ways, and is sure only where they agree.

const COUNTS = [...Array(40).keys()]
const WITH_WORD: (View & { margin: number })[] = [
  { stretch: 1.5, margin: 0.2 },
  { stretch: 2, margin: 0.5, asPrint: true },
]
const SURE_FROM = 0.9
/** Where the page's first reading and the digit alone are both this certain, closer looks are not worth their time. */
const PLAIN_FROM = 0.85
const MOST_COST = 5
/** No single view rules a count out. */
const LEAST_ODDS = 0.004
const HOLLOW = { surely: 0.24, likely: 0.1, hardly: 0.02 }
/** In print of fewer pixels than this, these digits differ by one, and every reading can agree on the wrong one. */
const TINY_PRINT = { height: 8.5, digits: /[5689]/ }
/** More is very rare for one player. */
const MOST_USUAL_KILLS = 19

function asShares(odds: readonly number[]): number[] {
  const total = odds.reduce((sum, own) => sum + own, 0)
  return odds.map((own) => (total > 0 ? own / total : 1 / odds.length))
}

function oddsOfFirstDigit(steps: readonly Step[]): number[] {
  const digits = [...'0123456789']
  return asShares(digits.map((digit) => steps.reduce((sum, { odds }) => sum + (odds[digit] ?? 0), 0)))
}

/** The reader often takes a narrow 0 for an 8, which its open middle rules out. */
function oddsOfZero(hollowness: number): number {
  if (hollowness > HOLLOW.surely) return 300
  if (hollowness > HOLLOW.likely) return 8
  return hollowness < HOLLOW.hardly ? 0.4 : 1
}

function oddsBeforeReading(count: number, hollowness: number): number {
  if (count === 0) return oddsOfZero(hollowness)
  if (count < 10) return 1
  return count <= MOST_USUAL_KILLS ? 0.3 : 0.03
}

/** What one look at a count and its word says. */
interface Look {
  /** For each of `COUNTS`. */
  shares: number[]
  /** Of the likeliest. One count can be far likelier than the others where the print shows none of them. */
  cost: number
  wordX: number
}

function lookAt(steps: readonly Step[], { stem }: CountWord): Look {
  const wordStart = stem.slice(0, 2)
  const spellings = COUNTS.map((count) => spell(steps, count + wordStart, { atStart: true }))
  const likeliest = bestOf(spellings, ({ cost }) => -cost)
  return {
    shares: asShares(spellings.map(({ cost }) => Math.exp(-cost))),
    cost: likeliest?.cost ?? Number.POSITIVE_INFINITY,
    wordX: steps[likeliest?.starts.at(-wordStart.length) ?? 0]?.x ?? 0,
  }
}

/** The part of the page's first reading that lies on a count. */
function stepsOn(lines: readonly TextLine[], { box }: CountInk): Step[] {
  const { x, width } = padded(box, 0.4, 0)
  const line = lines.find((line) => {
    const isLevel = Math.abs(middleY(line.box) - middleY(box)) < box.height / 2
    return isLevel && line.box.x <= box.x && rightOf(line.box) > box.x + box.height
  })
  return line?.steps.filter((step) => step.x > x && step.x < x + width) ?? []
}

async function readFirstDigit(models: TextModels, picture: Picture, ink: CountInk): Promise<number[]> {
  const [first = ink.box] = ink.shapes
  const alone = { ...first, width: Math.min(first.width, first.height * 0.85) }
  const steps = await models.readLine(picture, padded(alone, 0.12, 0.25), { stretch: 1.3, asPrint: true })
  const firstDigit = oddsOfFirstDigit(steps)
  return COUNTS.map((count) => firstDigit[Number(String(count)[0])] ?? 0)
}

function weigh(looks: readonly Look[], byFirstDigit: number[], ink: CountInk) {
  const opinions = [...looks.map(({ shares }) => shares), byFirstDigit]
  const odds = COUNTS.map((count) => {
    const together = opinions.reduce((product, opinion) => product * Math.max(LEAST_ODDS, opinion[count] ?? 0), 1)
    // The views share their blur, so three are worth less than three witnesses.
    return together ** 0.6 * oddsBeforeReading(count, ink.hollowness)
  })
  const shares = asShares(odds)
  // Between close readings, the lower count is the commoner.
  const kills = bestOf(COUNTS, (count) => (shares[count] ?? 0) * 0.75 ** Math.min(count, 10)) ?? 0
  const [, second] = ink.shapes
  const wordX = Math.min(...looks.map((look) => look.wordX))
  const hasSecondDigit = second !== undefined && rightOf(second) < wordX - ink.box.height * 0.25
  const lostDigit = kills < 10 && hasSecondDigit
  const isLegible = looks.some(({ cost }) => cost < MOST_COST)
  const standsOut = (shares[kills] ?? 0) > SURE_FROM
  const isSure = isLegible && standsOut && !lostDigit && kills <= MOST_USUAL_KILLS
  const isPlain = isSure && kills < 10 && opinions.every((opinion) => (opinion[kills] ?? 0) > PLAIN_FROM)
  return { kills, isSure, isPlain }
}

async function readDigits(models: TextModels, picture: Picture, page: PageText, ink: CountInk) {
  const byFirstDigit = await readFirstDigit(models, picture, ink)
  const atFirst = weigh([lookAt(stepsOn(page.lines, ink), page.countWord)], byFirstDigit, ink)
  if (atFirst.isPlain) return { kills: atFirst.kills, isSure: true }

  const looks: Look[] = []
  for (const { margin, ...view } of WITH_WORD) {
    const steps = await models.readLine(picture, padded(ink.box, 0.4, margin), view)
    looks.push(lookAt(steps, page.countWord))
  }
  const { kills, isSure } = weigh(looks, byFirstDigit, ink)
  return { kills, isSure }
}

export async function readCount(models: TextModels, picture: Picture, page: PageText, ink: CountInk) {
  const { kills, isSure } = await readDigits(models, picture, page, ink)
  const isTooSmall = ink.box.height / picture.zoom < TINY_PRINT.height && TINY_PRINT.digits.test(String(kills))
  return { kills, isSure: isSure && !isTooSmall }
}
