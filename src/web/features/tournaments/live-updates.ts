import { useFollowed } from '#app/live/stream.ts'
import { isOver, type ListedTournament } from './tournament.ts'

type Watched = Pick<ListedTournament, '_id' | 'status'>

/** Keeps what the page shows of these tournaments up to date. */
export function useLiveUpdates(...tournaments: (Watched | undefined)[]): void {
  const running = tournaments.filter((tournament) => tournament && tournament.status !== 'draft' && !isOver(tournament))
  useFollowed({ tournaments: running.flatMap((tournament) => tournament?._id ?? []) })
}
