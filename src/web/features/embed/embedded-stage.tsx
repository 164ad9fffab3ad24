import { lazy } from 'react'
import { useSearchParams } from 'react-router'
import { isElimination } from '#rules/formats/names.ts'
import { isDrawn } from '#rules/stages.ts'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { GroupPickers, useGroupSelection } from '../matches/group-picker.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { BeforeTheDraw } from './before-the-draw.tsx'

// Loaded apart, since an embed shows only one of them.
const StageDuels = lazy(async () => ({ default: (await import('../brackets/stage-duels.tsx')).StageDuels }))
const DuelResults = lazy(async () => ({ default: (await import('../results/duel-results.tsx')).DuelResults }))
const Results = lazy(async () => ({ default: (await import('../results/results.tsx')).Results }))

/** The stage that the address names, itself or by one of its groups, or else the latest. */
export function EmbeddedStage({ tournament }: { tournament: Tournament }) {
  const [search] = useSearchParams()
  const selection = useGroupSelection(tournament)
  const { stage, groups, query } = selection
  const tab = useChoice('tab', ['matches', 'results'], stage && isElimination(stage) ? 'matches' : 'results')
  const asked = tournament.stages.find(({ _id }) => _id === search.get('round'))
  if (!stage || (asked && !isDrawn(asked))) return <BeforeTheDraw tournament={tournament} asked={asked} />
  if (!query.data) return <Loaded query={query}>{() => null}</Loaded>

  if (!tournament.headToHead) return <Results tournament={tournament} tableOnly />

  const tabs = isElimination(stage)
    ? { matches: t('Bracket'), results: t('Table') }
    : { results: t('Table'), matches: t('Duels') }
  const groupId = groups.length > 1 ? (selection.groupId ?? groups[0]?._id) : undefined
  return (
    <>
      <Tabs label={t('View##noun')} param="tab" value={tab} options={tabs} />
      <h2 className="sr-only">{stage.name}</h2>
      {tab === 'results' ? (
        <DuelResults tournament={tournament} tableOnly />
      ) : (
        <StageDuels
          stage={stage}
          groupId={groupId}
          mode={tournament.mode}
          pickers={<GroupPickers selection={selection} groupId={groupId} />}
        />
      )}
    </>
  )
}
