import { lazy, Suspense, useEffect } from 'react'
import { reload, useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { RUNNING_ENTRIES } from '#contract/first-inputs.ts'
import { useNow } from '#ui/clock.ts'
import { t } from '#ui/language.tsx'
import { Countdown } from '#ui/time.tsx'
import { UnlessBanned } from '../bans/own-bans.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'
import { OneTapWithNotice } from './one-tap-with-notice.tsx'
import { holdExpiries } from './own-entry.ts'

const OwnLobbyEntry = lazy(() => import('./own-lobby-entry.tsx'))

/** On a scrim's card: the time until it opens, the tap that takes a slot, or the viewer's place in it. */
export function LobbyAction({ tournament }: { tournament: ListedTournament }) {
  const { _id: id, status, registrationOpensAt } = tournament
  const entries = useCall('GET /entries', Boolean(useUserId()) && RUNNING_ENTRIES, holdExpiries).data?.entries
  const own = entries?.find((entry) => entry.tournamentId === id && entry.status !== 'withdrawn')
  const wait = Date.parse(registrationOpensAt) - useNow()
  const outdated = status === 'upcoming' && wait < -2000
  useEffect(() => {
    if (outdated) void reload('GET /admin/getTournamentMatches')
  }, [outdated])

  if (own)
    return (
      <Suspense>
        <OwnLobbyEntry entry={own} />
      </Suspense>
    )
  // A slot that is reserved for the viewer's team can be taken after the others.
  if (status !== 'upcoming' && status !== 'registration') return <OneTapWithNotice tournament={tournament} />
  return (
    <UnlessBanned tournament={tournament}>
      {status !== 'upcoming' || wait <= 0 ? (
        <OneTapWithNotice tournament={tournament} />
      ) : (
        <p className="heading flex min-h-11 items-center justify-between rounded-md bg-raised px-3 text-2xl">
          <span className="caption text-muted">{t('Slots open in')}</span>
          <Countdown to={registrationOpensAt} />
        </p>
      )}
    </UnlessBanned>
  )
}
