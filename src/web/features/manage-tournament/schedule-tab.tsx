import { useQuery } from '@tanstack/react-query'
import { FileSpreadsheet, Plus, UserCheck } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { LinkButton } from '#ui/button.tsx'
import { Section } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { SwapTeams } from '../draws/swap.tsx'
import { UndoDraw } from '../draws/undo-draw.tsx'
import { GroupPickers, PICKERS_ROW, RoundPicker } from '../matches/group-picker.tsx'
import { MatchForm, suggestMatch, useEarliestStart } from '../matches/match-form.tsx'
import { PasteRooms } from '../matches/paste-rooms.tsx'
import { roomsQuery, useGroup } from '../matches/queries.ts'
import { type ReachedGroups, useReachedGroups } from '../matches/reached-groups.ts'
import { Schedule } from '../matches/schedule.tsx'
import { ScheduleStage } from '../matches/schedule-stage.tsx'
import { ShiftMatches } from '../matches/shift-matches.tsx'
import { SlotList } from '../matches/slot-list.tsx'
import { GroupReferees } from '../referees/group-referees.tsx'
import { ShareLobbies } from '../referees/share-lobbies.tsx'
import { StillOpen } from '../referees/still-open.tsx'
import { useMayManage } from '../staff/roles.ts'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import { LobbyTeams } from './lobby-teams.tsx'
import { MatchActions } from './match-actions.tsx'

export function ScheduleTab({ tournament }: { tournament: Tournament }) {
  const selection = useReachedGroups(tournament)
  const groupId = selection.groupId ?? selection.groups[0]?._id
  const group = useGroup(tournament._id, groupId)
  const matches = useQuery(roomsQuery(tournament._id, groupId))
  const earliestStart = useEarliestStart(tournament)
  const over = isOver(tournament)
  const manages = useMayManage(tournament)
  const open = !over && selection.stage === selection.stages.at(-1)
  const addMatchButton = open && manages && groupId && matches.data && (
    <DialogButton icon={Plus} label={t('Add match')} title={t('Add match')}>
      {(close) => (
        <MatchForm
          tournament={tournament}
          match={suggestMatch(tournament, matches.data, earliestStart)}
          save={(body) => change('POST /groups/:id/matches', { params: { id: groupId }, body }).then(close)}
        />
      )}
    </DialogButton>
  )
  if (selection.query.data && !groupId) return <NoLobbies selection={selection} />
  return (
    <Loaded query={selection.query}>
      {() => (
        <div className="stack items-start gap-6 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-x-8">
          <div className="stack gap-3 lg:col-span-2">
            <div className={PICKERS_ROW}>
              <GroupPickers selection={selection} groupId={groupId} />
            </div>
            {!over && <StageTools tournament={tournament} selection={selection} open={open} manages={manages} />}
          </div>
          <Section
            title={[selection.stage?.name, group.data?.name].filter(Boolean).join(' · ')}
            action={addMatchButton}
          >
            <Schedule
              query={matches}
              whenEmpty={manages ? t('Schedule the whole stage at once, or add one match.') : undefined}
              extra={(match) => !over && <MatchActions tournament={tournament} match={match} open={open} />}
            />
          </Section>
          <div className="stack gap-6">
            {manages && !over && selection.stage && (
              <GroupReferees organizationId={tournament.organizationId} stage={selection.stage} groupId={groupId} />
            )}
            <Loaded query={group}>
              {(group) =>
                open && manages ? (
                  <LobbyTeams
                    key={group._id}
                    tournament={tournament}
                    group={group}
                    groups={selection.groups}
                    matches={matches.data ?? []}
                  />
                ) : (
                  <SlotList group={group} mode={tournament.mode} />
                )
              }
            </Loaded>
          </div>
        </div>
      )}
    </Loaded>
  )
}

export function NoLobbies({ selection }: { selection: ReachedGroups }) {
  const stage = selection.stage?.name ?? ''
  return (
    <>
      <div className={PICKERS_ROW}>
        <RoundPicker selection={selection} />
      </div>
      <Empty
        icon={UserCheck}
        title={
          isHeadToHead(selection.stage)
            ? t('You have no groups in {stage}', { stage })
            : t('You have no lobbies in {stage}', { stage })
        }
        text={t('Its groups are shared among other referees. An admin can give you some.')}
      />
    </>
  )
}

/** Only what the stage's state allows. */
function StageTools({
  tournament,
  selection: { stage, groups, query },
  open,
  manages,
}: {
  tournament: Tournament
  selection: ReachedGroups
  open: boolean
  manages: boolean
}) {
  const {
    matches = 0,
    played = 0,
    awaitsSharing,
  } = useCall('GET /tournaments/:id/overview', { params: { id: tournament._id } }).data ?? {}
  if (!stage) return null
  const mayRedo = open && manages && played === 0
  const hasUnplayed = open && played < matches
  const mayDelay = manages || query.data?.shared
  const maySwap = mayRedo || (manages && hasUnplayed)
  return (
    <>
      {open && awaitsSharing && <StillOpen stage={stage} />}
      <div className="flex flex-wrap gap-2 max-lg:*:grow">
        {mayRedo && <ScheduleStage tournament={tournament} stage={stage} replace={matches > 0} />}
        {hasUnplayed && <PasteRooms stage={stage} />}
        {hasUnplayed && mayDelay && <ShiftMatches stage={stage} groups={groups} ownLobbies={!manages} />}
        {open && manages && (
          <ShareLobbies organizationId={tournament.organizationId} stage={stage} awaited={awaitsSharing} />
        )}
        <LinkButton icon={FileSpreadsheet} to={`import?round=${stage._id}`}>
          {t('Import a sheet')}
        </LinkButton>
        {maySwap && <SwapTeams tournamentId={tournament._id} stage={stage} groups={groups} />}
        {mayRedo && <UndoDraw stage={stage} />}
      </div>
    </>
  )
}
