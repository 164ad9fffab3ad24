import { setTimeout as sleep } from 'node:timers/promises'

export const ROUNDS = 5

export interface Figure {
  work: string
  unit: string
  ours: number[]
  /** Absent where the target is an amount. */
  baseline?: number[]
  /** Absent for a figure that is only reported. */
  target?: { least: number } | { most: number }
}

type Run = (round: number) => Promise<number>

/** Takes turns, so that a slow spell of the machine hits both. Round 0 warms up, and is left out. */
export async function compare(ours: Run, baseline: Run) {
  const taken: Record<'ours' | 'baseline', number[]> = { ours: [], baseline: [] }
  for (let round = 0; round <= ROUNDS; round++) {
    await sleep(1000)
    const baselineValue = await baseline(round)
    await sleep(1000)
    const ourValue = await ours(round)
    if (round === 0) continue
    taken.baseline.push(baselineValue)
    taken.ours.push(ourValue)
  }
  return taken
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const median = (values: number[]) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b)
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? Number.NaN
}

/** As a row of a Markdown table. */
export function judge({ work, unit, ours, baseline, target }: Figure): { row: string; met: boolean } {
  const rounded = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })
  const spread = (values: number[]) =>
    values.length > 1 ? ` (${rounded(Math.min(...values))} to ${rounded(Math.max(...values))})` : ''
  const shown = (values: number[]) => `${rounded(median(values))} ${unit}${spread(values)}`
  const value = baseline ? median(ours) / median(baseline) : median(ours)
  if (!target)
    return {
      row: `| ${[work, shown(ours), shown(baseline ?? []), `${value.toFixed(2)}×`, '', ''].join(' | ')} |`,
      met: true,
    }
  const met = 'least' in target ? value >= target.least : value <= target.most
  const limit = 'least' in target ? `at least ${target.least}` : `at most ${target.most}`
  const against = baseline ? [shown(baseline), `${value.toFixed(2)}×`, `${limit}×`] : ['', '', `${limit} ${unit}`]
  return { row: `| ${[work, shown(ours), ...against, met ? 'Met' : 'MISSED'].join(' | ')} |`, met }
}
