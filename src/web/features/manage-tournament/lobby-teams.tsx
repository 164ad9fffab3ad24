import { Ban, Ellipsis, Plus } from 'lucide-react'
import { useState } from 'react'
import { isHeadToHead } from '#rules/formats/names.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { Dialog, DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { MoveTeam } from '../draws/move-team.tsx'
import { PickCandidate } from '../draws/pick-candidate.tsx'
import type { Group, Match } from '../matches/queries.ts'
import { PasswordSeen, RoomButton } from '../matches/room-form.tsx'
import { SlotList } from '../matches/slot-list.tsx'
import { PassButton } from '../pass-links/pass-button.tsx'
import { RulingButton } from '../results/rulings.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { HeldSlots } from './held-slots.tsx'
import { RejectEntry } from './reject-entry.tsx'

type Team = Group['entries'][number]

interface Props {
  tournament: Tournament
  group: Group
  groups: { _id: string; name: string }[]
  matches: Match[]
}

/** The slot list of an open stage, for the admins who can change it. */
export function LobbyTeams({ tournament, group, groups, matches }: Props) {
  // Held here, since the row that opened a dialog is gone once its team has left.
  const [lastChange, setLastChange] = useState<{ newcomer?: Team }>()
  const seen = matches.filter((match) => match.passwordSeen && isUnplayed(match))
  const otherGroups = groups.filter(({ _id }) => _id !== group._id)
  const stage = tournament.stages.find(({ _id }) => _id === group.stageId)
  const hasDuels = isHeadToHead(stage)
  const where = hasDuels && groups.length === 1 ? stage.name : group.name

  function finishChange(after?: Group): void {
    const newcomer = after?.entries.find(({ _id }) => !group.entries.some((team) => team._id === _id))
    setLastChange({ newcomer })
    const changed = hasDuels ? t('The seeds have changed') : t('The slot list has changed')
    toast.success(newcomer ? t('{team} is in {group}', { team: newcomer.name, group: where }) : changed)
  }

  const addTeam = (
    <DialogButton icon={Plus} label={t('Add team')} title={t('Add a team to {group}', { group: where })}>
      {(close) => (
        <PickCandidate
          groupId={group._id}
          onSeated={(after) => {
            close()
            finishChange(after)
          }}
        />
      )}
    </DialogButton>
  )
  const menuOf = (team: Team) => (
    <DialogButton
      variant="quiet"
      icon={Ellipsis}
      label={null}
      aria-label={t('Change {name}', { name: team.name })}
      title={team.name}
    >
      {() => (
        <>
          <h3 className="caption text-muted">{t('Replace with')}</h3>
          <PickCandidate groupId={group._id} replaces={team} onSeated={finishChange} />
          <div className="stack gap-2 border-line border-t pt-4">
            {otherGroups.length > 0 && (
              <MoveTeam team={team} otherGroups={otherGroups} onMoved={() => finishChange()} />
            )}
            <RejectEntry entry={team} isDrawn onDone={() => finishChange()} />
            {hasDuels && (
              <RulingButton
                icon={Ban}
                label={t('Disqualify')}
                title={t('Disqualify {team}?', { team: team.name })}
                kind="disqualification"
                stageId={group.stageId}
                format={stage.format}
                teams={[{ entryId: team._id, name: team.name }]}
              />
            )}
            <PassButton entry={team} headToHead={hasDuels} />
          </div>
        </>
      )}
    </DialogButton>
  )
  const needsPass = lastChange?.newcomer?.hasPass ? lastChange.newcomer : undefined
  return (
    <div className="stack gap-3">
      {tournament.entryFee > 0 && <HeldSlots groupId={group._id} onSeated={finishChange} />}
      <SlotList
        title={hasDuels ? t('Seeds') : undefined}
        group={group}
        mode={tournament.mode}
        action={addTeam}
        actionOf={menuOf}
      />
      {lastChange && (seen.length > 0 || needsPass) && (
        <Dialog title={t('What to do next')} onClose={() => setLastChange(undefined)}>
          {seen.map((match) => (
            <div key={match._id} className="stack gap-2">
              <PasswordSeen match={match} />
              <RoomButton match={match} />
            </div>
          ))}
          {needsPass && (
            <div className="stack gap-2">
              <p className="text-muted">
                {hasDuels
                  ? t('{team} plays its duels from its pass.', { team: needsPass.name })
                  : t('{team} sees its slot and its rooms on its pass.', { team: needsPass.name })}
              </p>
              <PassButton entry={needsPass} headToHead={hasDuels} />
            </div>
          )}
        </Dialog>
      )}
    </div>
  )
}
