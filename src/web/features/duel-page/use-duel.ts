import { useQuery } from '@tanstack/react-query'
import { api, type Input, isRefusal } from '#app/api.ts'
import { byTheClock } from '#app/by-the-clock.ts'
import { useFollowed } from '#app/live/stream.ts'
import { reload, useReloadEvery } from '#app/queries.ts'
import { askFor, freshAsOf, queryClient, setFreshAsOf } from '#app/query-client.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { isOpen, type Side } from '#rules/duels/duel.ts'
import { t } from '#ui/language.tsx'
import { isOver } from '../tournaments/tournament.ts'

export type Duel = Wire<'GET /duels/:id'> & {
  /** The pass by which the viewer acts. */
  token?: string
  /** Why the pass in the page's address does not work. */
  passEnded?: string
}

export interface DuelProps {
  duel: Duel
}

export interface SideProps extends DuelProps {
  /** The viewer's own. */
  side: Side
}

type DuelChange = Extract<CallName, `${'PUT' | 'POST' | 'DELETE'} /duels/:id/${string}`>
type AnswersPage = Exclude<DuelChange, 'POST /duels/:id/screenshots'>

const RETRY_MS = 5000
const WITHOUT_SIDES_SECONDS = 30

const keyOf = (id: string, token?: string) => ['GET /duels/:id', { params: { id }, query: { token } }]

/** A pass that has ended leaves what a visitor sees. As an error it would leave the lobby code on show. */
async function loadDuel(id: string, token?: string): Promise<Duel> {
  try {
    return { ...(await api('GET /duels/:id', { params: { id }, query: { token } })), token }
  } catch (error) {
    if (!isRefusal('pass_unknown', error) && !isRefusal('pass_ended', error)) throw error
    return { ...(await api('GET /duels/:id', { params: { id } })), passEnded: (error as Error).message }
  }
}

const onTime = byTheClock((duel: Duel) => (isOpen(duel) ? [duel.veto?.turn?.endsAt ?? null, duel.standsAt] : []))

/** Loads a duel, and again whenever it changes. It follows the two entries, since the group is the whole bracket. */
export function useDuel(id: string, token?: string) {
  const query = useQuery<Duel>({
    queryKey: keyOf(id, token),
    queryFn: ({ queryKey }) => askFor(queryKey, () => loadDuel(id, token)),
    ...onTime,
    refetchInterval(query) {
      const hasFallenBehind = query.state.status === 'error' && query.state.data
      return hasFallenBehind ? RETRY_MS : onTime.refetchInterval(query)
    },
  })
  const running = query.data && !isOver(query.data.tournament) ? query.data : undefined
  const entries = running?.entryIds.filter((entryId) => entryId !== null) ?? []
  useFollowed(running ? { tournaments: [running.tournament._id], entries } : {})
  // With no entry to follow, nothing tells of the first side to arrive.
  useReloadEvery(running?.status === 'waiting' && entries.length === 0 && WITHOUT_SIDES_SECONDS, 'GET /duels/:id')
  return query
}

/** Makes a change, and shows the page that it answers. After a failure the page is loaded, since it may have been made. */
export async function changeDuel<Name extends AnswersPage>(
  { _id: id, token }: Duel,
  name: Name,
  input: Omit<Input<Name>, 'params'>,
): Promise<void> {
  const key = keyOf(id, token)
  const askedAt = Date.now()
  const whole = { query: { token }, ...input, params: { id } } as unknown as Input<Name>
  const page = await api(name, whole).catch((error) => {
    void reload('GET /duels/:id')
    throw error
  })
  // The bracket, Home and the pass are then loaded anew when they are next shown.
  await queryClient.invalidateQueries({ type: 'inactive' })
  // A load that was sent meanwhile may be older or newer than this answer.
  if (freshAsOf(key) > askedAt) return reload('GET /duels/:id')
  queryClient.setQueryData(key, { ...page, token })
  setFreshAsOf(key, askedAt)
}

export const nameOf = ({ sides }: Duel, side: Side) => sides[side].name ?? t('To be decided')

/** The sides that the viewer sees, so that a score is not given to teams that have changed since. */
export function seenEntryIds({ entryIds: [first, second] }: Duel): [string, string] | undefined {
  return first && second ? [first, second] : undefined
}
