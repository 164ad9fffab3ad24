import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'
import { Refusal } from '#contract/refusals.ts'
import { packagePath } from './package.ts'

const MOST_WAITING = 50
/** A heap with a limit is collected sooner, and so grows less. */
const OWN_HEAP = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 12 }
const THREADS = { execArgv: [], atomics: 'disabled' } satisfies ConstructorParameters<typeof Piscina>[0]

const builtFile = (path: string) => packagePath(`dist/server/${path}.thread.js`)

let pool: Piscina | undefined

/**
 * Gives a function that runs the default export of a feature's `*.thread.ts` in another thread, for work that would
 * hold up every request. Threads load the built file, and leave a core to the requests.
 */
export function inThread<Task extends (input: never) => Promise<unknown>>(path: string) {
  const filename = builtFile(path)
  return async (input: Parameters<Task>[0]): Promise<Awaited<ReturnType<Task>>> => {
    const maxThreads = Math.max(1, Math.min(4, availableParallelism() - 1))
    pool ??= new Piscina({ ...THREADS, minThreads: 0, maxThreads, idleTimeout: 60_000 })
    if (pool.queueSize >= MOST_WAITING) throw new Refusal('busy')
    return pool.run(input, { filename })
  }
}

/**
 * The same in a thread that ends with the work, which gives its memory back and keeps nobody from the shared threads.
 * The caller limits how many run at once.
 */
export function inOwnThread<Task extends (input: never) => Promise<unknown>>(path: string) {
  const filename = builtFile(path)
  return (input: Parameters<Task>[0]): Promise<Awaited<ReturnType<Task>>> => {
    const thread = new Piscina({ ...THREADS, filename, minThreads: 0, maxThreads: 1, resourceLimits: OWN_HEAP })
    return thread.run(input).finally(() => thread.destroy())
  }
}
