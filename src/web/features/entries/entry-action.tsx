import { CircleCheck, Clock } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { LogInLink } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import type { Wire } from '#contract/calls.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { type Loadable, Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { Countdown, Time } from '#ui/time.tsx'
import { Slots } from '../tournaments/facts.tsx'
import { isFull, type Tournament } from '../tournaments/tournament.tsx'

const RegisterDialog = lazy(() => import('./register-dialog.tsx'))

export type OwnEntry = Wire<'GET /entries'>['entries'][number]

export const holdsEnd = ({ entries }: Wire<'GET /entries'>) => entries.map((entry) => entry.holdExpiresAt)

/** The viewer's entry in a tournament, or `null` if they have none. */
export function useOwnEntry(tournament: Tournament): Loadable<OwnEntry | null> {
  const signedIn = Boolean(useUserId())
  const { data, error, refetch } = useCall(
    'GET /entries',
    signedIn && { query: { tournamentId: tournament._id } },
    holdsEnd,
  )
  const standing = data && (data.entries.find((entry) => entry.status !== 'withdrawn') ?? null)
  return { data: signedIn ? standing : null, error, refetch }
}

/** The viewer's next step in a tournament: register, pay, or nothing more. */
export function EntryAction({ tournament, own }: { tournament: Tournament; own: Loadable<OwnEntry | null> }) {
  const [registering, setRegistering] = useState(false)
  // Announcing each entry would make every viewer reload at each step of a rush.
  const seconds = own.data?.status === 'held' ? 5 : tournament.status === 'registration' && 30
  useReloadEvery(seconds, 'GET /tournaments/:id', 'GET /entries')
  return (
    <>
      {tournament.status === 'registration' && <Slots tournament={tournament} />}
      <Loaded query={own} skeleton={<Skeleton rows={1} className="h-11" />}>
        {(entry) =>
          entry ? <Entered entry={entry} /> : <Register tournament={tournament} onStart={() => setRegistering(true)} />
        }
      </Loaded>
      <Suspense>
        {registering && <RegisterDialog tournament={tournament} onClose={() => setRegistering(false)} />}
      </Suspense>
    </>
  )
}

function Entered({ entry }: { entry: OwnEntry }) {
  const userId = useUserId()
  if (entry.status !== 'held' || !entry.holdExpiresAt) {
    return (
      <Notice tone="success" icon={CircleCheck}>
        <strong className="font-semibold">{entry.name}</strong> is registered.
        {entry.teamId && <p className="text-muted">{entry.lineup.map((player) => player.inGameName).join(', ')}</p>}
      </Notice>
    )
  }
  return (
    <>
      <Notice icon={Clock}>
        The slot of {entry.name} is held for <Countdown to={entry.holdExpiresAt} />
      </Notice>
      {entry.registeredBy === userId && (
        <LinkButton variant="primary" to={`/payment?entry=${entry._id}`}>
          Continue to payment
        </LinkButton>
      )}
    </>
  )
}

function Register({ tournament, onStart }: { tournament: Tournament; onStart: () => void }) {
  const signedIn = useUserId()
  if (tournament.status === 'upcoming') {
    return (
      <Notice icon={Clock}>
        Registration opens in <Countdown to={tournament.registrationOpensAt} />, on{' '}
        <Time at={tournament.registrationOpensAt} />
      </Notice>
    )
  }
  if (tournament.status !== 'registration') return null
  const whyNot = isFull(tournament) ? 'This tournament is full' : undefined
  if (!signedIn && !whyNot) return <LogInLink variant="primary">REGISTER NOW</LogInLink>
  return (
    <Button variant="primary" whyNot={whyNot} onClick={onStart}>
      REGISTER NOW
    </Button>
  )
}
