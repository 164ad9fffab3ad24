import { useQuery } from '@tanstack/react-query'
import { Pencil, Plus, Trash2 } from 'lucide-react'
import { change } from '#app/queries.ts'
import { LinkButton } from '#ui/button.tsx'
import { Section } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { GroupPickers, PICKERS, useSelection } from '../matches/group-picker.tsx'
import { Room } from '../matches/match.tsx'
import { Schedule } from '../matches/matches-tab.tsx'
import { type Match, roomsQuery, useGroup } from '../matches/queries.ts'
import { SlotList } from '../matches/slot-list.tsx'
import type { Tournament } from '../tournaments/tournament.tsx'
import { MatchForm, RoomForm, suggestMatch } from './match-forms.tsx'

export function ScheduleTab({ tournament }: { tournament: Tournament }) {
  const selection = useSelection(tournament)
  const groupId = selection.groupId ?? selection.groups[0]?._id
  const group = useGroup(tournament._id, groupId)
  const matches = useQuery(roomsQuery(tournament._id, groupId))
  const over = tournament.status === 'completed'
  const current = !over && selection.stage === selection.stages.at(-1)

  const add = current && groupId && matches.data && (
    <DialogButton variant="primary" icon={Plus} label="Add match" title="Add match">
      {(close) => (
        <MatchForm
          tournament={tournament}
          match={suggestMatch(tournament, matches.data)}
          save={(body) => change('POST /groups/:id/matches', { params: { id: groupId }, body }).then(close)}
        />
      )}
    </DialogButton>
  )
  return (
    <Loaded query={selection.query}>
      {() => (
        <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-8">
          <div className={`${PICKERS} lg:col-span-2`}>
            <GroupPickers selection={selection} groupId={groupId} />
          </div>
          <Section title={[selection.stage?.name, group.data?.name].filter(Boolean).join(' · ')} action={add}>
            <Schedule
              query={matches}
              whenEmpty="Add the first one, with its map and start."
              extra={(match) => !over && <MatchActions tournament={tournament} match={match} editable={current} />}
            />
          </Section>
          <Loaded query={group}>{(group) => <SlotList group={group} mode={tournament.mode} />}</Loaded>
        </div>
      )}
    </Loaded>
  )
}

function MatchActions({ tournament, match, editable }: { tournament: Tournament; match: Match; editable: boolean }) {
  const params = { id: match._id }
  const unplayed = editable && !match.hasResult
  return (
    <>
      {unplayed && match.hasRoom && (
        <>
          <Room match={match} />
          <p className="text-muted text-sm">
            Players see it from <Time at={match.releaseAt} />.
          </p>
        </>
      )}
      <div className="flex flex-wrap gap-2">
        {unplayed && (
          <DialogButton label={match.hasRoom ? 'Change room' : 'Set room'} title={`Room of ${match.name}`}>
            {(close) => (
              <RoomForm match={match} save={(body) => change('PUT /matches/:id/room', { params, body }).then(close)} />
            )}
          </DialogButton>
        )}
        <LinkButton to={`groups/${match.groupId}/matches/${match._id}`}>
          {match.hasResult ? 'Correct result' : 'Enter result'}
        </LinkButton>
        {editable && (
          <DialogButton
            variant="quiet"
            className="ml-auto"
            icon={Pencil}
            label={null}
            aria-label={`Edit ${match.name}`}
            title={`Edit ${match.name}`}
          >
            {(close) => (
              <>
                <MatchForm
                  tournament={tournament}
                  match={match}
                  save={(body) => change('PUT /matches/:id', { params, body }).then(close)}
                />
                {unplayed && (
                  <ConfirmButton
                    variant="quiet"
                    icon={Trash2}
                    label="Remove this match"
                    title={`Remove ${match.name}?`}
                    consequence="It leaves the players' schedule, along with its room."
                    confirm="Remove"
                    onConfirm={() => change('DELETE /matches/:id', { params })}
                  />
                )}
              </>
            )}
          </DialogButton>
        )}
      </div>
    </>
  )
}
