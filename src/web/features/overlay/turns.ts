import { useEffect, useState } from 'react'

const PAGE_MS = 10_000
/** Behind the events, for a first load that failed. */
export const RELOAD_SECONDS = 15

/** Counts up each time that the next page is due. */
export function useTurn(): number {
  const [turn, setTurn] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), PAGE_MS)
    return () => clearInterval(timer)
  }, [])
  return turn
}

/** The page whose turn it is, of as few as hold `most` each. */
export function shownInTurn<T>(items: T[], most: number, turn: number) {
  const pages = Math.max(1, Math.ceil(items.length / most))
  const perPage = Math.ceil(items.length / pages)
  const first = (turn % pages) * perPage
  return { shown: items.slice(first, first + perPage), perPage }
}
