import { Swords } from 'lucide-react'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { isElimination } from '#rules/formats/names.ts'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { AnnounceToLobbies } from '../announcements/announce.tsx'
import { DuelList } from '../brackets/duel-list.tsx'
import { RefereeCalls } from '../brackets/referee-calls.tsx'
import { PlanRounds } from '../brackets/rounds-form.tsx'
import { StageDuels } from '../brackets/stage-duels.tsx'
import { SwapTeams } from '../draws/swap.tsx'
import { UndoDraw } from '../draws/undo-draw.tsx'
import { GroupPickers, PICKERS_ROW } from '../matches/group-picker.tsx'
import { useGroup } from '../matches/queries.ts'
import { type ReachedGroups, useReachedGroups } from '../matches/reached-groups.ts'
import { ShiftMatches } from '../matches/shift-matches.tsx'
import { SlotList } from '../matches/slot-list.tsx'
import { GroupReferees } from '../referees/group-referees.tsx'
import { lobbiesGivenTo } from '../referees/queries.ts'
import { ShareLobbies } from '../referees/share-lobbies.tsx'
import { StillOpen } from '../referees/still-open.tsx'
import { useMayManage } from '../staff/roles.ts'
import { isOver, type Stage, type Tournament } from '../tournaments/tournament.ts'
import { LobbyTeams } from './lobby-teams.tsx'
import { NextStep } from './next-step.tsx'
import { NoLobbies } from './schedule-tab.tsx'

const VIEWS = ['bracket', 'playing', 'seeds'] as const

interface StageProps {
  tournament: Tournament
  stage: Stage
  selection: ReachedGroups
  groupId: string
  /** It is the latest stage, of a tournament that is not over. */
  isOpen: boolean
}

/** The Matches tab of a head-to-head tournament. Results are posted on each duel's own page. */
export default function DuelsTab({ tournament }: { tournament: Tournament }) {
  const selection = useReachedGroups(tournament)
  const { stage } = selection
  const groupId = selection.groupId ?? selection.groups[0]?._id
  const isOpen = !isOver(tournament) && stage === selection.stages.at(-1)
  // A report is announced only to its two sides.
  useReloadEvery(isOpen && 20, 'GET /stages/:id/duels')
  return (
    <Loaded query={selection.query}>
      {() =>
        stage && groupId ? (
          <StageConsole tournament={tournament} stage={stage} selection={selection} groupId={groupId} isOpen={isOpen} />
        ) : (
          <NoLobbies selection={selection} />
        )
      }
    </Loaded>
  )
}

function StageConsole(props: StageProps) {
  const { tournament, stage, selection, groupId, isOpen } = props
  const view = useChoice('view', VIEWS, 'bracket')
  const { mode } = tournament
  const hasTree = isElimination(stage)
  return (
    <div className="stack gap-4">
      {isOpen && <RefereeCalls stageId={stage._id} />}
      <div className={PICKERS_ROW}>
        <GroupPickers selection={selection} groupId={groupId} />
      </div>
      <div className="flex flex-wrap justify-between gap-4 max-lg:*:w-full">
        {isOpen && <PlayTools {...props} />}
        <Tabs
          label={t('Duels')}
          look="chips"
          param="view"
          value={view}
          className="max-lg:*:grow max-lg:*:justify-center lg:order-first"
          options={{ bracket: hasTree ? t('Bracket') : t('All duels'), playing: t('Being played'), seeds: t('Seeds') }}
        />
      </div>
      {view === 'bracket' && <StageDuels stage={stage} groupId={hasTree ? undefined : groupId} mode={mode} />}
      {view === 'playing' && (
        <DuelList
          stageId={stage._id}
          filter={{ groupId, needs: 'play' }}
          mode={mode}
          empty={
            <Empty
              icon={Swords}
              title={t('No duel is being played')}
              text={t('A duel is listed here when its turn comes.')}
            />
          }
        />
      )}
      {view === 'seeds' && <Seeds {...props} />}
    </div>
  )
}

function useOverview({ _id: id }: Tournament) {
  return useCall('GET /tournaments/:id/overview', { params: { id } }).data
}

function PlayTools({ tournament, stage, selection: { groups, query } }: StageProps) {
  const manages = useMayManage(tournament)
  const ownGroups = lobbiesGivenTo(useUserId(), query.data)
  const overview = useOverview(tournament)
  if (!overview) return null
  const { finished, ties, openDisputes, awaitsSharing } = overview
  const mayDelay = manages || query.data?.shared
  const mayGoOn = manages && finished && ties.length === 0 && openDisputes === 0
  return (
    <div className="flex flex-wrap gap-2 empty:hidden max-lg:*:grow">
      {mayGoOn && <NextStep tournament={tournament} />}
      {!finished && manages && <PlanRounds stage={stage} />}
      {!finished && mayDelay && <ShiftMatches stage={stage} groups={groups} ownLobbies={!manages} />}
      {!finished && manages && (groups.length > 1 || awaitsSharing) && (
        <ShareLobbies organizationId={tournament.organizationId} stage={stage} awaited={awaitsSharing} />
      )}
      {!manages && ownGroups.length > 0 && (
        <AnnounceToLobbies tournamentId={tournament._id} stageId={stage._id} lobbies={ownGroups} headToHead />
      )}
    </div>
  )
}

/** The only view that loads a group's teams, of which there can be thousands. */
function Seeds({ tournament, stage, selection: { groups }, groupId, isOpen }: StageProps) {
  const manages = useMayManage(tournament)
  const mayChange = isOpen && manages
  const overview = useOverview(tournament)
  const query = useGroup(tournament._id, groupId)
  return (
    <div className="stack items-start gap-4 lg:grid-cols-[minmax(0,1fr)_22rem] lg:gap-8">
      {mayChange && (
        <div className="stack gap-3 lg:order-last">
          <div className="flex flex-wrap gap-2 *:grow empty:hidden">
            {!overview?.finished && <SwapTeams tournamentId={tournament._id} stage={stage} groups={groups} />}
            {overview?.played === 0 && <UndoDraw stage={stage} />}
          </div>
          {overview?.awaitsSharing && <StillOpen stage={stage} />}
          <GroupReferees organizationId={tournament.organizationId} stage={stage} groupId={groupId} />
        </div>
      )}
      <Loaded query={query}>
        {(group) =>
          mayChange ? (
            <LobbyTeams key={group._id} tournament={tournament} group={group} groups={groups} matches={[]} />
          ) : (
            <SlotList title={t('Seeds')} group={group} mode={tournament.mode} />
          )
        }
      </Loaded>
    </div>
  )
}
