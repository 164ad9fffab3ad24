import type { Query } from '@tanstack/react-query'
import { msUntilNext, serverNow } from '#ui/clock.ts'
import { freshAsOf, reloadsOnReturn } from './query-client.ts'

const RETRY_MS = 5000
/** The page's idea of the server's time can be this far ahead, so a call just after an instant may have come before it. */
const CLOCK_ERROR_MS = 2000

/**
 * Options for a query whose answer the clock alone changes, at the instants that `changesAt` names. No event tells of
 * those, and one can pass while the tab is hidden or the signal is lost.
 */
export function byTheClock<Data>(changesAt: (data: Data) => (string | null)[]) {
  const instantsOf = ({ state }: Query<Data>) => (state.data ? changesAt(state.data) : [])

  function msSincePassed(query: Query<Data>): number[] {
    const since = instantsOf(query).map((instant) => serverNow() - Date.parse(instant ?? ''))
    return since.filter((ms) => ms >= 0)
  }

  return {
    refetchInterval(query: Query<Data>): number | false {
      const untilNextMs = msUntilNext(instantsOf(query))
      const ageMs = Date.now() - freshAsOf(query.queryKey)
      const isOverdue = msSincePassed(query).some((ms) => ms < ageMs + CLOCK_ERROR_MS)
      return isOverdue ? Math.min(untilNextMs || RETRY_MS, RETRY_MS) : untilNextMs
    },
    refetchOnWindowFocus: (query: Query<Data>) => (msSincePassed(query).length > 0 ? 'always' : reloadsOnReturn(query)),
  }
}
