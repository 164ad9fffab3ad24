import { Ban, CircleCheck, Flag, Hourglass } from 'lucide-react'
import type { ReactNode } from 'react'
import { useCall } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { playsIn } from '#rules/own-entries.ts'
import { isDrawn } from '#rules/stages.ts'
import { feeFor } from '#rules/terms.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { rich, t } from '#ui/language.tsx'
import { Notice, Skeleton } from '#ui/states.tsx'
import { PushOffer } from '../notifications/push.tsx'
import { PassButton } from '../pass-links/pass-button.tsx'
import { useTeam } from '../teams/team.tsx'
import { RefundTerms } from '../tournaments/refund-terms.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { CheckIn } from './check-in.tsx'
import { HeldSlot } from './held-slot.tsx'
import { ChangeLineup } from './lineup.tsx'
import type { OwnEntry } from './own-entry.ts'
import { ShortLineup } from './short-lineup.tsx'
import { ClaimOwnPlace, TeamMates } from './team-mates.tsx'
import { Withdraw } from './withdraw.tsx'

interface Props {
  tournament: Tournament
  entry: OwnEntry
}

export default function Entered({ tournament, entry }: Props) {
  const userId = useUserId()
  const team = useTeam(entry.teamId ?? undefined).data
  const inCharge = entry.teamId ? team?.teamLeader === userId : entry.registeredBy === userId
  const held = entry.status === 'held'
  const mayBeOut = tournament.status !== 'completed' && tournament.stages.slice(entry.entersAt).some(isDrawn)
  const mayHavePlayed = (inCharge || tournament.headToHead) && tournament.status === 'live'
  const progress = useCall('GET /entries/:id/progress', (mayBeOut || mayHavePlayed) && { params: { id: entry._id } })
  // A place can still be claimed for its past matches, and so a claim still needs undoing.
  if (tournament.status === 'completed') return inCharge && <TeamMates entry={entry} isNextStep={false} />
  if (mayBeOut && progress.isLoading) return <Skeleton rows={1} />
  const outIn = entry.status === 'confirmed' ? progress.data?.outIn : undefined
  if (outIn || (mayBeOut && progress.data?.eliminated))
    return <Eliminated entry={entry} inCharge={inCharge} outIn={outIn} />
  return (
    <>
      {held ? (
        <HeldSlot entry={entry} terms={<RefundTerms terms={tournament} fee={feeFor(tournament, entry.wildCard)} />} />
      ) : (
        <EntryStatusNotice entry={entry} drawn={isDrawn(tournament.stages[0])} />
      )}
      <CheckIn entry={entry} />
      <ShortLineup entry={entry} />
      {team && !inCharge && !playsIn(entry, userId) && <ClaimOwnPlace entry={entry} />}
      {!held && <PushOffer />}
      {inCharge && entry.status !== 'disqualified' && <TeamMates entry={entry} isNextStep={!held} />}
      {inCharge && entry.status !== 'disqualified' && (
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {(team || entry.hasPass) && !progress.data?.lineupIsFinal && (
            <DialogButton label={t('Change the line-up')} title={t('Change the line-up')}>
              {(close) => <ChangeLineup tournament={tournament} entry={entry} team={team} close={close} />}
            </DialogButton>
          )}
          {entry.status === 'confirmed' && <PassButton entry={entry} headToHead={tournament.headToHead} />}
          <Withdraw tournament={tournament} entry={entry} />
        </div>
      )}
    </>
  )
}

function Eliminated({ entry, inCharge, outIn }: { entry: OwnEntry; inCharge: boolean; outIn?: string }) {
  const team = <strong className="font-semibold">{entry.name}</strong>
  return (
    <>
      <Notice icon={Flag}>
        {outIn
          ? rich('{team} has played its last duel ({round}). Its rank is in Result View.', { team, round: outIn })
          : rich('{team} did not advance. Its results are in Result View.', { team })}
      </Notice>
      {inCharge && <TeamMates entry={entry} isNextStep={false} />}
    </>
  )
}

/** Only a scrim has slots before its draw, and a scrim has no wild cards. */
function describeRegistration({ slot, wildCard, pending }: OwnEntry, team: ReactNode): ReactNode {
  if (slot) {
    return pending
      ? rich("{team} is registered, in slot {slot}, and awaits the organizer's approval.", { team, slot })
      : rich('{team} is registered, in slot {slot}.', { team, slot })
  }
  if (wildCard) {
    return pending
      ? rich("{team} is registered as a wild card, and awaits the organizer's approval.", { team })
      : rich('{team} is registered as a wild card.', { team })
  }
  return pending
    ? rich("{team} is registered, and awaits the organizer's approval.", { team })
    : rich('{team} is registered.', { team })
}

function EntryStatusNotice({ entry, drawn }: { entry: OwnEntry; drawn: boolean }) {
  const { status } = entry
  const team = <strong className="font-semibold">{entry.name}</strong>
  if (status === 'disqualified')
    return (
      <Notice tone="live" icon={Ban}>
        {rich('{team} is disqualified. The reason is under the table, in Result View.', { team })}
      </Notice>
    )
  if (status === 'waitlisted') {
    return (
      <Notice icon={Hourglass}>
        {rich('{team} is number {place} on the waiting list.', { team, place: entry.placeInLine })}
        <p className="text-muted">
          {drawn
            ? t('The groups are drawn. If a team drops out of the first stage, the organizer may call you in.')
            : t('We tell you when a slot is free, and hold it for a short time.')}
        </p>
      </Notice>
    )
  }
  return (
    <Notice tone={entry.pending ? 'muted' : 'success'} icon={entry.pending ? Hourglass : CircleCheck}>
      {describeRegistration(entry, team)}
      {(entry.teamId || entry.players.length > 1) && (
        <p className="text-muted">{entry.players.map((player) => player.inGameName).join(', ')}</p>
      )}
    </Notice>
  )
}
