import { useQuery } from '@tanstack/react-query'
import { Ban, CalendarX, Check, Ellipsis, Repeat, ShieldCheck, Trash2, Undo2, UserCheck, Users } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { lobbyPath } from '#rules/paths.ts'
import { isDrawn } from '#rules/stages.ts'
import { Button, LinkButton } from '#ui/button.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { BanForm } from '../bans/ban-form.tsx'
import { LiftBan } from '../bans/lift-ban.tsx'
import type { ListedEntry } from '../entries/entry-badge.tsx'
import { ChangeLineup } from '../entries/lineup.tsx'
import { Places } from '../entries/team-mates.tsx'
import { ownGroupsQuery } from '../matches/queries.ts'
import { PassButton } from '../pass-links/pass-button.tsx'
import { RulingForm } from '../results/rulings.tsx'
import { useTeam } from '../teams/team.tsx'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'
import { EditContact } from './edit-contact.tsx'
import type { EntryWithForm } from './entry-details.tsx'
import { RejectEntry } from './reject-entry.tsx'
import { RenameEntry } from './rename-entry.tsx'
import { TakeBack } from './take-back.tsx'

interface Props {
  tournament: Tournament
  entry: EntryWithForm
}
type InDialog = Props & { close: () => void }

export function EntryMenu({ tournament, entry }: Props) {
  const { _id, name, status, pending } = entry
  const isRunning = !isOver(tournament) && status !== 'withdrawn' && status !== 'disqualified'
  const approve = () =>
    change('POST /tournaments/:id/approvals', { params: { id: tournament._id }, body: { entryIds: [_id] } })
  return (
    <>
      {isRunning && pending && (
        <Button icon={Check} aria-label={t('Approve {team}', { team: name })} onClick={approve} />
      )}
      <DialogButton
        variant="quiet"
        icon={Ellipsis}
        label={null}
        aria-label={t('Manage {team}', { team: name })}
        title={name}
      >
        {(close) => (
          <div className="stack gap-2">
            {isRunning && <MenuItems tournament={tournament} entry={entry} close={close} />}
            {entry.exit === 'no_show' && !isOver(tournament) && <TakeBack entry={entry} onDone={close} />}
            <RenameEntry entry={entry} inScrim={Boolean(tournament.seriesId)} />
            <BanItems tournament={tournament} entry={entry} close={close} />
          </div>
        )}
      </DialogButton>
    </>
  )
}

function MenuItems(props: InDialog) {
  const { tournament, entry, close } = props
  const { name, invited, status } = entry
  const params = { id: entry._id }
  const drawn = isDrawn(tournament.stages[entry.entersAt - 1])
  const mayCheckIn = tournament.checkInOpens && status === 'confirmed' && entry.entersAt === 1 && !entry.checkedInAt
  function finishRejection(): void {
    toast.success(t('{team} is out', { team: name }))
    close()
  }
  return (
    <>
      {drawn && status === 'confirmed' && <ToItsLobby tournament={tournament} entry={entry} />}
      {!invited && !drawn && mayCheckIn && (
        <Button icon={UserCheck} onClick={() => change('POST /entries/:id/check-in', { params }).then(close)}>
          {t('Check in##staff action')}
        </Button>
      )}
      {(entry.teamId || entry.hasPass) && (
        <DialogButton icon={Users} label={t('Change the line-up')} title={t('Line-up of {team}', { team: name })}>
          {() => <StaffLineup {...props} />}
        </DialogButton>
      )}
      {entry.hasPass && !entry.invited && props.tournament.mode !== 'solo' && (
        <DialogButton icon={UserCheck} label={t('Who has claimed')} title={t('Players of {team}', { team: name })}>
          {() => <Claims entry={entry} />}
        </DialogButton>
      )}
      {entry.takenOverAt && (
        <ConfirmButton
          icon={Undo2}
          label={t('Undo the take-over')}
          title={t('Undo the take-over of {team}?', { team: name })}
          consequence={
            tournament.headToHead
              ? t(
                  'It is an invited team again, and every account in it loses its duels. Its pass is replaced, so send the new one to the right captain.',
                )
              : t(
                  'It is an invited team again, and every account in it loses its rooms. Its pass is replaced, so send the new one to the right captain.',
                )
          }
          confirm={t('Undo it')}
          onConfirm={() => change('DELETE /entries/:id/takeover', { params }).then(toast.answer).then(close)}
        />
      )}
      {invited && <EditContact entry={entry} />}
      <PassButton entry={entry} headToHead={tournament.headToHead} />
      {drawn && (
        <DialogButton icon={Ban} label={t('Disqualify')} title={t('Disqualify {team}?', { team: name })}>
          {() => <Disqualify {...props} />}
        </DialogButton>
      )}
      {!drawn && invited && (
        <ConfirmButton
          icon={Trash2}
          label={t('Remove')}
          title={t('Remove {name}?', { name })}
          consequence={t(
            'Its slot becomes free. You can add it again until the draw, and a sheet that still has it will. To keep it out, reject it.',
          )}
          confirm={t('Remove the team')}
          onConfirm={() => change('DELETE /entries/:id', { params })}
        />
      )}
      <RejectEntry entry={entry} isDrawn={drawn && status === 'confirmed'} onDone={finishRejection} />
    </>
  )
}

function ToItsLobby({ tournament, entry }: Props) {
  const group = useQuery(ownGroupsQuery({ _id: entry._id, tournamentId: tournament._id })).data?.at(-1)
  if (!group || group.stageId !== currentStage(tournament)?._id) return null
  const path = lobbyPath(tournament._id, group._id)
  return (
    <LinkButton icon={Repeat} to={tournament.headToHead ? `${path}&view=seeds` : path}>
      {tournament.headToHead
        ? t('Replace or swap it, under Seeds')
        : t('Replace or move it, in {group}', { group: group.name })}
    </LinkButton>
  )
}

function BanItems({ tournament: { organizationId, seriesId }, entry, close }: InDialog) {
  return (
    <>
      <DialogButton icon={CalendarX} label={t('Ban from your events')} title={t('Ban {name}', { name: entry.name })}>
        {() => <BanForm organizationId={organizationId} entry={entry} inScrim={Boolean(seriesId)} close={close} />}
      </DialogButton>
      {entry.ban && <LiftBan ban={entry.ban} icon={ShieldCheck} label={t('Lift the ban')} />}
    </>
  )
}

function StaffLineup({ tournament, entry: { _id: id, teamId }, close }: InDialog) {
  const entry = useCall('GET /entries/:id', { params: { id } })
  const team = useTeam(teamId ?? undefined)
  const teamIfAny = teamId ? team : { ...team, data: null }
  return (
    <Loaded query={entry}>
      {(entry) => (
        <Loaded query={teamIfAny}>
          {(team) => <ChangeLineup tournament={tournament} entry={entry} team={team ?? undefined} close={close} />}
        </Loaded>
      )}
    </Loaded>
  )
}

function Claims({ entry: { _id: id } }: { entry: ListedEntry }) {
  return <Loaded query={useCall('GET /entries/:id', { params: { id } })}>{(entry) => <Places entry={entry} />}</Loaded>
}

/** In the latest stage that the entry has reached. */
function Disqualify({ tournament, entry: { _id: entryId, name }, close }: InDialog) {
  return (
    <Loaded
      query={useCall('GET /admin/getGroup', { query: { tournamentId: tournament._id, entryId } })}
      skeleton={<Skeleton rows={2} />}
    >
      {(groups) => (
        <RulingForm
          stageId={groups.at(-1)?.stageId ?? ''}
          teams={[{ entryId, name }]}
          kind="disqualification"
          format={tournament.stages[0]?.format}
          close={close}
        />
      )}
    </Loaded>
  )
}
