import fastq from 'fastq'
import { Refusal } from '#contract/refusals.ts'

interface Limits {
  atOnce: number
  mostWaiting: number
  refusal: 'busy' | 'overloaded'
}

/**
 * Gives a function that runs heavy work in its turn, and refuses at once when too many wait. The cores and the memory
 * that it guards are the process's, so a queue is made once, at the top of a module. A later step of
 * something that has `alreadyBegun` is never refused.
 */
export function createWorkQueue({ atOnce, mostWaiting, refusal }: Limits) {
  const queue = fastq.promise((work: () => Promise<unknown>) => work(), atOnce)
  return async <T>(work: () => Promise<T>, { alreadyBegun = false } = {}): Promise<T> => {
    if (!alreadyBegun && queue.length() >= mostWaiting) throw new Refusal(refusal)
    return (await queue.push(work)) as T
  }
}
