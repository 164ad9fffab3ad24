import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { RUNNING_ENTRIES } from '#contract/first-inputs.ts'
import { t } from '#ui/language.tsx'
import { UnlessBanned } from '../bans/own-bans.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'
import { EntryBadge } from './entry-badge.tsx'
import { HeldSlot } from './held-slot.tsx'
import { LobbyCountdown, useOpensLater } from './lobby-countdown.tsx'
import { OneTapWithNotice } from './one-tap-with-notice.tsx'
import { holdExpiries } from './own-entry.ts'

/** On a scrim's card: the time until it opens, the tap that takes a slot, or the viewer's place in it. */
export function LobbyAction({ tournament }: { tournament: ListedTournament }) {
  const { _id: id, status } = tournament
  const entries = useCall('GET /entries', Boolean(useUserId()) && RUNNING_ENTRIES, holdExpiries).data?.entries
  const own = entries?.find((entry) => entry.tournamentId === id && entry.status !== 'withdrawn')
  const opensLater = useOpensLater(tournament)

  if (own?.status === 'held') return <HeldSlot entry={own} />
  if (own) {
    return (
      <p className="flex min-h-11 items-center justify-between gap-2 rounded-md bg-raised px-3 font-semibold text-sm">
        {own.slot ? t('{team}, slot {slot}', { team: own.name, slot: own.slot }) : own.name}
        <EntryBadge entry={own} />
      </p>
    )
  }
  // A slot that is reserved for the viewer's team can be taken after the others.
  if (status !== 'upcoming' && status !== 'registration') return <OneTapWithNotice tournament={tournament} />
  return (
    <UnlessBanned tournament={tournament}>
      {opensLater ? <LobbyCountdown tournament={tournament} /> : <OneTapWithNotice tournament={tournament} />}
    </UnlessBanned>
  )
}
