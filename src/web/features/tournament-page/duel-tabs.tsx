import { Ban, Hourglass } from 'lucide-react'
import { lazy } from 'react'
import { FORMAT_LABELS } from '#rules/formats/names.ts'
import { LinkButton } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { DuelsSkeleton } from '../brackets/duels-skeleton.tsx'
import { useOwnDuel } from '../brackets/queries.ts'
import { GroupPickers, useGroupSelection } from '../matches/group-picker.tsx'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'

// Loaded apart, since a first view needs only one of them.
const StageDuels = lazy(async () => ({ default: (await import('../brackets/stage-duels.tsx')).StageDuels }))
const OwnDuel = lazy(async () => ({ default: (await import('../brackets/own-duel.tsx')).OwnDuel }))
const DuelResults = lazy(async () => ({ default: (await import('../results/duel-results.tsx')).DuelResults }))

interface Props {
  tournament: Tournament
  tab: 'details' | 'matches' | 'results'
  /** The viewer's, once it is confirmed. */
  entryId?: string
}

/** What a head-to-head tournament shows in place of lobbies and matches. It never loads a group's teams. */
export default function DuelTabs({ tournament, tab, entryId }: Props) {
  const stage = currentStage(tournament)
  const ownDuel = useOwnDuel(stage?._id, entryId).data
  if (!stage) return tab !== 'details' && <NotDrawn tournament={tournament} />
  return (
    <>
      {tab !== 'results' && ownDuel && entryId && !isOver(tournament) && <OwnDuel duel={ownDuel} entryId={entryId} />}
      {tab !== 'details' && <DrawnTab tournament={tournament} tab={tab} entryId={entryId} />}
    </>
  )
}

function DrawnTab({ tournament, tab, entryId }: Props) {
  const selection = useGroupSelection(tournament)
  const { stage, groups } = selection
  const own = useOwnDuel(stage?._id, entryId)
  // The page is of use without the viewer's own duel, so it waits only while that may still come.
  if (!stage || (own.data === undefined && !own.error)) return <DuelsSkeleton />
  if (tab === 'results') {
    return <DuelResults tournament={tournament} ownEntryId={entryId} ownGroupId={own.data?.groupId} />
  }
  const groupId = groups.length > 1 ? (selection.groupId ?? own.data?.groupId ?? groups[0]?._id) : undefined
  return (
    <Loaded query={selection.query} skeleton={<DuelsSkeleton />}>
      {() => (
        <StageDuels
          stage={stage}
          groupId={groupId}
          ownDuel={own.data}
          ownEntryId={entryId}
          mode={tournament.mode}
          pickers={<GroupPickers selection={selection} groupId={groupId} />}
        />
      )}
    </Loaded>
  )
}

function NotDrawn({ tournament: { status, stages } }: { tournament: Tournament }) {
  if (status === 'cancelled') return <Empty icon={Ban} title={t('Nothing will be played')} />
  const format = FORMAT_LABELS[stages[0]?.format ?? 'points']
  return (
    <Empty
      icon={Hourglass}
      title={t('Not drawn yet')}
      text={t('The format is {format}. Who plays whom appears here by itself, when the organizer makes the draw.', {
        format,
      })}
    >
      <LinkButton to="?tab=details">{t('See the dates and the rules')}</LinkButton>
    </Empty>
  )
}
