import { useEffect, useState } from 'react'
import { useAsleep } from './asleep.ts'

let aheadMs = 0

/** Takes the `Date` header of an answer. A phone's own clock can be minutes out, and countdowns must not be. */
export function setServerTime(header: string | null | undefined, ageMs = 0): void {
  // The header is cut to whole seconds, so a smaller difference says nothing.
  const ahead = Date.parse(header ?? '') + 500 + ageMs - Date.now()
  if (Math.abs(ahead - aheadMs) > 1500) aheadMs = ahead
}

export const serverNow = () => Date.now() + aheadMs

/** The server's time, for a part that reads it only when it is drawn. */
export const useNowOnce = () => useAsleep()?.at ?? serverNow()

/** The server's time, ticking each second. */
export function useNow(): number {
  const [, tick] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000)
    return () => clearInterval(timer)
  }, [])
  return useNowOnce()
}

/** How long a query may rest before one of `instants` comes and changes its answer. Retries each second just after. */
export function msUntilNext(instants: (string | null)[]): number | false {
  const waits = instants.map((instant) => Date.parse(instant ?? '') - serverNow()).filter((wait) => wait > -3000)
  if (waits.length === 0) return false
  const soonest = Math.min(...waits)
  return Math.min(Math.max(soonest, 1000), 3_600_000)
}
