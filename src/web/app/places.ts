import { useEffect } from 'react'
import { type Location, useNavigationType } from 'react-router'

// A place is a page, or a step, menu or item of one. Its tabs and filters are the same place.

/** By the router's number for each entry of the history. */
const visited: string[] = []

/** React Router keeps this in the entry's state, so it outlasts a reload. None of its hooks gives it. */
const entryNumber = (): number => history.state?.idx ?? 0

/** Notes each place, and starts a new one at its top. Going back keeps the scroll. */
export function PlaceTracker({ pathname, search }: Location) {
  const params = new URLSearchParams(search)
  const step = params.get('step')
  const place = [pathname, step, step && params.get('game'), params.get('menu'), params.get('item')].join()
  const wentBack = useNavigationType() === 'POP'
  useEffect(() => {
    visited[entryNumber()] = place
  })
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of place should scroll
  useEffect(() => {
    if (!wentBack) scrollTo(0, 0)
  }, [place])
  return null
}

/** How far back the place before this one is. Nothing if going there would leave the site. */
export function stepsBack(): number | undefined {
  const here = entryNumber()
  let earlier = here - 1
  while (earlier >= 0 && visited[earlier] === visited[here]) earlier--
  return earlier >= 0 ? here - earlier : undefined
}
