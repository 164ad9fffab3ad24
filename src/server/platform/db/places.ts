import { Outage } from './outage.ts'

export type Places = ReturnType<typeof createPlaces>

/** Lets `count` work at once. The others wait in the order that they came, each until its own deadline. */
export function createPlaces(count: number, waitedFor: string) {
  const lines = { ahead: new Set<() => void>(), last: new Set<() => void>() }
  let taken = 0

  function waitForPlace(deadline: number, waiting: Set<() => void>): Promise<void> {
    return new Promise((resolve, reject) => {
      function enter(): void {
        waiting.delete(enter)
        clearTimeout(timer)
        resolve()
      }
      function giveUp(): void {
        waiting.delete(enter)
        reject(new Outage('overloaded', `The wait for ${waitedFor} was too long`))
      }
      const timer = setTimeout(giveUp, Math.max(0, deadline - performance.now()))
      waiting.add(enter)
    })
  }

  return {
    isEmpty: () => taken === 0,

    /** `deadline` is by `performance.now()`. Whoever has had to wait once already can wait `ahead` of the others. */
    async run<T>(deadline: number, work: () => Promise<T>, line: keyof typeof lines = 'last'): Promise<T> {
      if (taken < count) taken++
      else await waitForPlace(deadline, lines[line])
      try {
        return await work()
      } finally {
        const [next] = lines.ahead.size > 0 ? lines.ahead : lines.last
        if (next) next()
        else taken--
      }
    },
  }
}
