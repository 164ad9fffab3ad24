import { useEffect } from 'react'
import { reload } from '#app/queries.ts'
import { useNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import { Countdown } from '#ui/time.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'

/** Whether a scrim's slots are yet to open. Its list is loaded again once they have. */
export function useOpensLater({ status, registrationOpensAt }: ListedTournament): boolean {
  const wait = Date.parse(registrationOpensAt) - useNow()
  const outdated = status === 'upcoming' && wait < -2000
  useEffect(() => {
    if (outdated) void reload('GET /admin/getTournamentMatches')
  }, [outdated])
  return status === 'upcoming' && wait > 0
}

export function LobbyCountdown({ tournament }: { tournament: ListedTournament }) {
  if (!useOpensLater(tournament)) return null
  return (
    <p className="heading flex min-h-11 items-center justify-between rounded-md bg-raised px-3 text-2xl">
      <span className="caption text-muted">{t('Slots open in')}</span>
      <Countdown to={tournament.registrationOpensAt} />
    </p>
  )
}
