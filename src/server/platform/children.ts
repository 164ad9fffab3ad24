import { fork } from 'node:child_process'
import { once } from 'node:events'
import { getPriority, setPriority } from 'node:os'
import fastq from 'fastq'
import { packagePath } from './package.ts'
import type { Order, Report } from './run-order.child.ts'

/** Where nothing caps the process. The dearest photo, an AVIF of 50 megapixels, takes 1 GB. */
const MOST_BYTES = 1200e6
/** Under a cap, for what the server needs while the child runs. */
const SPARE_BYTES = 40e6
const MOST_MS = 240_000
/** Requests come first, and the child still gets a quarter of a busy core. */
const NICENESS = 5
/** A heap with a limit is collected sooner, and so grows less. */
const HEAP = ['--max-old-space-size=1024', '--max-semi-space-size=4']

/** The work was stopped, for taking more memory or time than there is. */
export class TooHeavy extends Error {}

const builtFile = (path: string) => packagePath(`dist/server/${path}.child.js`)

function freeBytes(): number {
  const cap = process.constrainedMemory() || Number.POSITIVE_INFINITY
  return cap - process.memoryUsage.rss() - SPARE_BYTES
}

function runWithinMemory(work: Omit<Order, 'mostBytes'>): Promise<Report> {
  return runOrder({ ...work, mostBytes: Math.min(MOST_BYTES, freeBytes()) })
}

/** Under a low cap a child may take all that is free, so a picture and an export together would pass it. */
const oneAtATime = fastq.promise(runWithinMemory, 1)

/**
 * Gives a function that runs the default export of a feature's `*.child.ts` in a process that ends with it, for work
 * that takes hundreds of megabytes. A thread would not give them all back, and could not be stopped by itself at the
 * memory cap. The caller limits how many run at once.
 */
export function inChild<Task extends (input: never) => Promise<unknown>>(path: string) {
  return async (input: Parameters<Task>[0]): Promise<Awaited<ReturnType<Task>>> => {
    const work = { filename: builtFile(path), input }
    const report = freeBytes() < 2 * MOST_BYTES ? await oneAtATime.push(work) : await runWithinMemory(work)
    if ('error' in report) throw report.error
    return report.output as Awaited<ReturnType<Task>>
  }
}

async function runOrder(order: Order): Promise<Report> {
  const child = fork(builtFile('platform/run-order'), {
    execArgv: HEAP,
    serialization: 'advanced',
    timeout: MOST_MS,
    killSignal: 'SIGKILL',
  })
  let report: Report | undefined
  child.once('message', (message: Report) => {
    report = message
    child.kill('SIGKILL')
  })
  await once(child, 'spawn')
  if (child.pid) setPriority(child.pid, Math.min(getPriority() + NICENESS, 19))
  child.send(order)
  const [code, signal] = await once(child, 'close')
  if (report) return report
  if (signal === 'SIGKILL') throw new TooHeavy(`${order.filename} took too much memory or time`)
  throw new Error(`${order.filename} ended with ${signal ?? code}`)
}
