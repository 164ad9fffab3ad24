import { useEventStream } from '#app/events.ts'
import type { CallName } from '#contract/calls.ts'
import { isOver, type ListedTournament } from './tournament.ts'

const AFTER_A_RESULT: CallName[] = [
  'GET /tournaments/:id',
  'GET /tournaments/:id/standings',
  'GET /groups/:id/matches',
  'GET /admin/getT_Idp',
  'GET /tournaments/:id/race',
  'GET /posters/:kind/:id',
  'GET /stages/:id/rulings',
  'GET /stages/:id/players',
  'GET /matches/:id/history',
  'GET /tournaments/:id/overview',
  'GET /stages/:id/matches',
  'GET /tournaments/:id/lobbies',
]
/** A draw also makes groups, ends holds, and concerns a player whose leader entered them a moment before. */
const EVERYTHING: CallName[] = [
  ...AFTER_A_RESULT,
  'GET /tournaments/:id/groups',
  'GET /admin/getGroup',
  'GET /groups/:id/offers',
  'GET /groups/:id/candidates',
  'GET /entries',
  'GET /tournaments/:id/disputes',
  'GET /tournaments/:id/slots',
  'GET /lobbies',
  'GET /stages/:id/referees',
  'POST /stages/:id/shift-preview',
  'GET /tournaments/:id/amendments',
  'GET /entries/:id/progress',
  'GET /entries/:id/withdrawal',
  'GET /tournaments/:id/announcements',
]
const RELOADS: Record<string, CallName[]> = {
  open: EVERYTHING,
  schedule: EVERYTHING,
  standings: AFTER_A_RESULT,
  announcement: ['GET /tournaments/:id/announcements'],
}

export function useLiveUpdates(tournament?: Pick<ListedTournament, '_id' | 'status'>): void {
  const id = tournament && tournament.status !== 'draft' && !isOver(tournament) ? tournament._id : undefined
  useEventStream('GET /tournaments/:id/events', id, RELOADS)
}
