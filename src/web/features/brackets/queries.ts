import { useCall } from '#app/queries.ts'
import type { Loadable } from '#ui/states.tsx'
import type { ListedDuel } from './duel.ts'
import { currentDuel, type Section } from './sections.ts'

/** An entry's next duel in a stage, or else its last. It is `null` without an entry, or where that has none. */
export function useOwnDuel(stageId: string | undefined, entryId?: string): Loadable<ListedDuel | null> {
  const isAsked = stageId && entryId
  const { data, error, refetch } = useCall(
    'GET /stages/:id/duels',
    isAsked && { params: { id: stageId }, query: { entryId } },
  )
  return { data: isAsked ? data && (currentDuel(data.duels) ?? null) : null, error, refetch }
}

/** A section's duels: those of its tree, and those of the grand final or for third place. */
export function useSectionDuels(stageId: string, { rounds, part, parts }: Section): Loadable<ListedDuel[]> {
  const params = { id: stageId }
  const [first] = rounds
  const ofTree = rounds.filter(({ bracket }) => bracket === first?.bracket)
  const closing = rounds.find((round) => !ofTree.includes(round))
  const query = { bracket: first?.bracket, round: first?.round, toRound: ofTree.at(-1)?.round, part, parts }
  const tree = useCall('GET /stages/:id/duels', { params, query })
  const end = useCall('GET /stages/:id/duels', closing && { params, query: { bracket: closing.bracket } })
  const closingDuels = closing ? end.data?.duels : []
  return {
    data: tree.data && closingDuels && [...tree.data.duels, ...closingDuels],
    error: tree.error ?? end.error,
    refetch: () => Promise.all([tree.refetch(), closing && end.refetch()]),
  }
}
