import { seededRandom } from '../random.ts'
import { otherSide, type Side } from './duel.ts'

export type VetoAction = 'ban' | 'pick' | 'side'

export interface VetoChoice {
  choice: string
  /** ISO 8601. The next turn's time runs from then. */
  at: string
  byClock: boolean
}

export interface VetoRules {
  pool: readonly string[]
  bestOf: number
  startingSides: readonly string[]
  turnSeconds: number
  /** Repeats the choices that the clock makes. */
  seed: string
}

interface Turn {
  side: Side
  action: VetoAction
}

interface Step extends Turn {
  map: string
  startingSide: string | null
  byClock: boolean
}

interface ChosenMap {
  map: string
  pickedBy: Side | null
  start: { side: Side; startingSide: string } | null
}

const OPENING_BANS = 2

const repeated = (count: number, action: VetoAction) => Array.from({ length: count }, () => action)

/**
 * Two bans, the picks, and bans down to the one map that is left, which is played last. An even best-of is all picks.
 * Whoever did not pick a map, or did not ban last, chooses the starting side.
 */
export function turnsOf({ pool, bestOf, startingSides }: Omit<VetoRules, 'turnSeconds' | 'seed'>): Turn[] {
  const hasDecider = bestOf % 2 === 1
  const spare = pool.length - bestOf
  const opening = Math.min(OPENING_BANS, spare)
  const actions = [
    ...repeated(opening, 'ban'),
    ...repeated(hasDecider ? bestOf - 1 : bestOf, 'pick'),
    ...repeated(hasDecider ? spare - opening : 0, 'ban'),
  ]
  const hasSides = startingSides.length > 0
  const turns: Turn[] = []
  let side: Side = 0
  for (const action of actions) {
    turns.push({ side, action })
    side = otherSide(side)
    if (action === 'pick' && hasSides) turns.push({ side, action: 'side' })
  }
  if (hasDecider && hasSides) turns.push({ side, action: 'side' })
  return turns
}

/**
 * How a veto stands at a moment. A turn that ran out is taken at random, in the same way whenever that is asked, so no
 * timer has to run. `made` has those turns too, and is what to store before the next choice.
 */
export function vetoAt(rules: VetoRules, beganAt: Date | null, stored: readonly VetoChoice[], now: Date) {
  const left = [...rules.pool]
  const steps: Step[] = []
  const maps: ChosenMap[] = []
  const made: VetoChoice[] = []
  if (!beganAt) return { steps, maps, made, turn: null }

  function addDecider(): void {
    const [map] = left
    if (map && left.length === 1 && maps.length < rules.bestOf) maps.push({ map, pickedBy: null, start: null })
  }

  for (const [index, { side, action }] of turnsOf(rules).entries()) {
    const isForDecider = action === 'side' && steps.at(-1)?.action !== 'pick'
    if (isForDecider) addDecider()
    const latest = action === 'side' ? maps.at(-1) : undefined
    const choices = latest ? [...rules.startingSides] : [...left]
    const startedAt = new Date(made.at(-1)?.at ?? beganAt)
    const endsAt = new Date(startedAt.getTime() + rules.turnSeconds * 1000)
    if (!stored[index] && now < endsAt) {
      return { steps, maps, made, turn: { side, action, map: latest?.map ?? null, choices, endsAt } }
    }

    const atRandom = choices[Math.floor(seededRandom(`${rules.seed} ${index}`)() * choices.length)] ?? ''
    const taken = stored[index] ?? { choice: atRandom, at: endsAt.toISOString(), byClock: true }
    const { choice, byClock } = taken
    made.push(taken)
    steps.push({ side, action, map: latest?.map ?? choice, startingSide: latest ? choice : null, byClock })
    if (latest) latest.start = { side, startingSide: choice }
    else left.splice(left.indexOf(choice), 1)
    if (action === 'pick') maps.push({ map: choice, pickedBy: side, start: null })
  }
  addDecider()
  return { steps, maps, made, turn: null }
}
