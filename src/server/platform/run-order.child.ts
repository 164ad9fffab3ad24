import { pathToFileURL } from 'node:url'

// The program that `inChild` starts. It does one piece of work, and waits to be ended.

export interface Order {
  filename: string
  input: unknown
  mostBytes: number
}

export type Report = { output: unknown } | { error: unknown }

/** An exit would wait for work that is under way in a native library. */
const stopAtOnce = () => process.kill(process.pid, 'SIGKILL')

async function carryOut({ filename, input, mostBytes }: Order): Promise<Report> {
  setInterval(() => process.memoryUsage.rss() > mostBytes && stopAtOnce(), 5)
  try {
    const { default: task } = await import(pathToFileURL(filename).href)
    return { output: await task(input) }
  } catch (error) {
    return { error }
  }
}

process.once('message', async (order: Order) => process.send?.(await carryOut(order)))
process.once('disconnect', stopAtOnce)
