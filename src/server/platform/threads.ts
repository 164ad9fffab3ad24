import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'
import { Refusal } from '#contract/refusals.ts'
import { packagePath } from './package.ts'

const MOST_WAITING = 50
/** For heavy work, which leaves a core to the requests. */
export const SPARE_CORES = Math.max(1, Math.min(4, availableParallelism() - 1))
let pool: Piscina | undefined

/**
 * Gives a function that runs the default export of a feature's `*.thread.ts` in another thread, for work that would
 * hold up every request. Threads load the built file.
 */
export function inThread<Task extends (input: never) => Promise<unknown>>(path: string) {
  const filename = packagePath(`dist/server/${path}.thread.js`)
  return async (input: Parameters<Task>[0]): Promise<Awaited<ReturnType<Task>>> => {
    pool ??= new Piscina({
      minThreads: 0,
      maxThreads: SPARE_CORES,
      idleTimeout: 60_000,
      execArgv: [],
      atomics: 'disabled',
    })
    if (pool.queueSize >= MOST_WAITING) throw new Refusal('busy')
    return pool.run(input, { filename })
  }
}
