import { Clock } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { LogInLink } from '#app/page.tsx'
import { useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { rich } from '#ui/language.tsx'
import { type Loadable, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { Countdown, Time } from '#ui/time.tsx'
import { CancelledNotice } from '../tournaments/cancelled.tsx'
import { SeatsTaken, wildCardOffer } from '../tournaments/facts.tsx'
import { entryLabel, type Tournament } from '../tournaments/tournament.ts'
import { FormLink } from './form-link.tsx'
import { type OwnEntry, useRemovedEntry } from './own-entry.ts'

// Loaded apart, since a visitor needs none of them.
const Register = lazy(() => import('./register.tsx'))
const OneTap = lazy(async () => ({ default: (await import('./one-tap-with-notice.tsx')).OneTapWithNotice }))
const TypedEntry = lazy(() => import('./typed-entry.tsx'))
const TypedUid = lazy(() => import('./typed-uid.tsx'))
const LeftNotice = lazy(() => import('./left-notice.tsx'))
const Entered = lazy(() => import('./entered.tsx'))

/** The viewer's next step in a tournament: register, pay, or nothing more. */
export function EntryAction({ tournament, own }: { tournament: Tournament; own: Loadable<OwnEntry | null> }) {
  // Announcing each entry would make every viewer reload at each step of a rush.
  const seconds = own.data?.status === 'held' ? 5 : tournament.status === 'registration' && 30
  useReloadEvery(seconds, 'GET /tournaments/:id', 'GET /entries', 'GET /tournaments/:id/slots')
  if (tournament.status === 'cancelled') return <CancelledNotice tournament={tournament} />
  const skeleton = <Skeleton rows={1} className="h-11" />
  return (
    <>
      {tournament.status === 'registration' && <SeatsTaken tournament={tournament} />}
      {tournament.status === 'registration' && tournament.wildCardEntryStatus && (
        <p className="text-muted text-sm">{wildCardOffer(tournament)}</p>
      )}
      <Suspense fallback={skeleton}>
        <Loaded query={own} skeleton={skeleton}>
          {(entry) =>
            entry ? <Entered tournament={tournament} entry={entry} /> : <NotEntered tournament={tournament} />
          }
        </Loaded>
      </Suspense>
    </>
  )
}

function NotEntered({ tournament }: { tournament: Tournament }) {
  const signedIn = Boolean(useUserId())
  const wasRemoved = Boolean(useRemovedEntry(tournament))
  return (
    <>
      {tournament.status === 'upcoming' && (
        <Notice icon={Clock}>
          {rich('Registration opens in {countdown}, on {time}', {
            countdown: <Countdown to={tournament.registrationOpensAt} />,
            time: <Time at={tournament.registrationOpensAt} />,
          })}
        </Notice>
      )}
      {wasRemoved && <LeftNotice tournament={tournament} />}
      {signedIn && <TypedUid tournament={tournament} />}
      <WayIn tournament={tournament} signedIn={signedIn} />
    </>
  )
}

function WayIn({ tournament, signedIn }: { tournament: Tournament; signedIn: boolean }) {
  const { status, typedLineups, seriesId } = tournament
  // A slot that is reserved for the viewer's team can be taken after the others.
  if (status !== 'upcoming' && status !== 'registration')
    return signedIn && seriesId && <OneTap tournament={tournament} />
  if (typedLineups) return signedIn ? <TypedEntry tournament={tournament} /> : <FormLink tournament={tournament} />
  if (signedIn) return <Register tournament={tournament} />
  return status === 'registration' && <LogInLink variant="primary">{entryLabel(tournament)}</LogInLink>
}
