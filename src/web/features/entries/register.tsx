import { Hourglass } from 'lucide-react'
import { lazy, Suspense, useState } from 'react'
import { type Me, useMe } from '#app/me.ts'
import { change, useCall, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { checkInWindow } from '#rules/check-in.ts'
import { formatMoney } from '#rules/money.ts'
import { feeFor } from '#rules/terms.ts'
import { Button } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { Checklist } from '#ui/checklist.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Notice, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { UnlessBanned, useOwnBans } from '../bans/own-bans.tsx'
import { PlayerRow } from '../teams/members.tsx'
import { type Team, teamIdIn, useTeam } from '../teams/team.tsx'
import { EntryConditions } from '../tournaments/entry-conditions.tsx'
import { wildCardChoice } from '../tournaments/facts.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import { entryLabel, isFull, type Tournament } from '../tournaments/tournament.ts'
import type { Admission } from './admission-form.tsx'
import { Lineup } from './lineup.tsx'
import { OneTapWithNotice } from './one-tap-with-notice.tsx'
import { entryRequirements } from './requirements.tsx'
import { useFormIsForReservedSlot } from './reserved-slot.ts'
import { useTakeSeat, usualLineup } from './take-seat.tsx'

const AdmissionForm = lazy(() => import('./admission-form.tsx'))

interface Entrant {
  tournament: Tournament
  me: Me
  profile?: Wire<'GET /gamingInfo/get'>[number]
  team?: Team
}

export default function Register({ tournament }: { tournament: Tournament }) {
  const me = useMe()
  const profiles = useCall('GET /gamingInfo/get', {})
  const teamId = me.data && tournament.mode !== 'solo' ? teamIdIn(me.data, tournament.game) : undefined
  const team = useTeam(teamId)
  const unloaded = [me, profiles, ...(teamId ? [team] : [])].find(({ data }) => !data)
  const profile = profiles.data?.find(({ gameType }) => gameType === tournament.game)
  return (
    <Loaded query={unloaded ? { ...unloaded, data: undefined } : me} skeleton={<Skeleton rows={1} className="h-11" />}>
      {(me) => (
        <UnlessBanned tournament={tournament}>
          <Readiness tournament={tournament} me={me} profile={profile} team={team.data} />
        </UnlessBanned>
      )}
    </Loaded>
  )
}

function Readiness(entrant: Entrant) {
  const { tournament, me, profile, team } = entrant
  const [open, setOpen] = useState(false)
  const checks = entryRequirements(tournament, me, Boolean(profile), team)
  const firstUnmet = checks.find(({ met }) => !met)
  const uidMissing = Boolean(team?.players.some(({ gameId }) => !gameId))
  // No event tells of a UID that a team-mate has just added.
  useReloadEvery(uidMissing && 5, 'GET /team/get-team')
  return (
    <>
      {firstUnmet && (
        <section aria-label={t('Before you register')} className="stack gap-2 rounded-md bg-raised p-3">
          <h3 className="caption">{t('Before you register')}</h3>
          <Checklist items={checks} />
        </section>
      )}
      {tournament.seriesId && !firstUnmet ? (
        <OneTapWithNotice tournament={tournament} />
      ) : (
        tournament.status === 'registration' && (
          <Button
            variant={firstUnmet ? 'secondary' : 'primary'}
            onClick={() => (firstUnmet ? toast.error(firstUnmet.text) : setOpen(true))}
          >
            {entryLabel(tournament)}
          </Button>
        )
      )}
      {open && (
        <Dialog title={t('Register for {tournament}', { tournament: tournament.name })} onClose={() => setOpen(false)}>
          <EntryForm {...entrant} />
        </Dialog>
      )}
    </>
  )
}

function EntryForm({ tournament, me, profile, team }: Entrant) {
  const { _id: tournamentId } = tournament
  const [wildCard, setWildCard] = useState(false)
  const isReserved = useFormIsForReservedSlot(tournament, { teamId: team?._id })
  const entryFee = isReserved ? 0 : feeFor(tournament, wildCard)
  const takeSeat = useTakeSeat()
  const { bannedIds } = useOwnBans(tournament)
  const noneLeft = wildCard ? tournament.wildCardsTaken >= tournament.wildCardSlots : isFull(tournament)
  const full = noneLeft && !isReserved
  const price =
    entryFee > 0 ? t('Hold the slot and pay {fee}', { fee: formatMoney(entryFee) }) : t('Take the slot for free')
  const usualLabel = full ? t('Wait for a slot') : price
  const label = isReserved ? t('Take your reserved slot') : usualLabel

  async function enter(lineup?: string[], admission?: Admission): Promise<void> {
    const body = { teamId: team?._id, lineup, wildCard, ...admission }
    if (!full) return takeSeat({ ...body, tournamentId })
    await change('POST /tournaments/:id/waitlist', { params: { id: tournamentId }, body })
    toast.success(t('You are on the waiting list'))
  }
  const button = (lineup?: string[], whyNot?: string) => (
    <>
      {tournament.wildCardEntryStatus && !isReserved && (
        <Checkbox checked={wildCard} onToggle={setWildCard}>
          {wildCardChoice(tournament)}
        </Checkbox>
      )}
      {full && (
        <Notice icon={Hourglass}>
          {wildCard
            ? t(
                'The wild cards are taken. If a slot is freed, we hold it for the next in line and tell them. Waiting costs nothing.',
              )
            : t(
                'The tournament is full. If a slot is freed, we hold it for the next in line and tell them. Waiting costs nothing.',
              )}
        </Notice>
      )}
      <RefundTerms terms={tournament} fee={entryFee} />
      {entryFee === 0 && (
        <EntryConditions
          tournament={tournament}
          fee={0}
          needsApproval={tournament.needsApproval && !isReserved}
          checkIn={wildCard ? null : checkInWindow(tournament)}
        />
      )}
      <Suspense fallback={<Skeleton rows={1} className="h-11" />}>
        <AdmissionForm
          tournament={tournament}
          submit={label}
          whyNot={whyNot}
          onSubmit={(admission) => enter(lineup, admission)}
        />
      </Suspense>
    </>
  )
  if (team) {
    return (
      <Lineup tournament={tournament} team={team} initial={usualLineup(team, tournament.teamSize, bannedIds)}>
        {button}
      </Lineup>
    )
  }
  return (
    <>
      <Rows>
        <PlayerRow player={me} detail={`${profile?.inGameName} · ${profile?.gameId}`} />
      </Rows>
      {button()}
    </>
  )
}
