import { ListOrdered, SearchX } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import { useCall, usePages } from '#app/queries.ts'
import { rowsAboveCut } from '#rules/advancement.ts'
import { shownMapName, shownMatchName } from '#rules/shown-names.ts'
import { say, t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded, ShowMore, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { GroupPickers, PICKERS_ROW, ScopePicker, useGroupSelection } from '../matches/group-picker.tsx'
import type { Group, PublicMatch } from '../matches/queries.ts'
import { posterKindsOf, ShareImages } from '../posters/share-images.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.ts'
import { type Ruling, StageRecord } from './stage-record.tsx'
import { type Column, type StandingsRow, StandingsTable } from './standings-table.tsx'

const FinalOrder = lazy(() => import('./final-order.tsx'))
const Race = lazy(() => import('./race.tsx'))

export interface DuelTable {
  columns: Column[]
  /** How the teams are ranked. */
  legend: string
}

interface Props {
  tournament: Tournament
  ownEntryId?: string
  /** An entrant starts at their own group's table. */
  ownGroups?: Group[]
  /** The same without its teams, in the stage that is shown. */
  ownGroupId?: string
  /** Goes under the table of a round in which the entrant plays. */
  ownAction?: (ownGroup: Group, matchId?: string) => ReactNode
  /** For the staff: what acts on the table, and on each ruling. */
  tools?: (stage: Stage, rows: StandingsRow[]) => ReactNode
  rulingAction?: (ruling: Ruling) => ReactNode
  /** Makes it a table of duels, which has no single matches, race or top players. */
  duelTableOf?: (stage: Stage, rows: StandingsRow[]) => DuelTable
  /** Leaves out single matches, and all that stands under the table. */
  tableOnly?: boolean
}

function matchOption({ _id, name, map, voidedBecause }: PublicMatch) {
  const detail = voidedBecause ? t('void##match') : say(shownMapName(map))
  return { value: _id, label: `${say(shownMatchName(name))} · ${detail}` }
}

export function Results(props: Props) {
  const { tournament, ownEntryId, ownGroups, ownGroupId, ownAction, tools, rulingAction, duelTableOf, tableOnly } =
    props
  const selection = useGroupSelection(tournament)
  const { stage, groups, select } = selection
  const ownGroup = ownGroups?.find(({ stageId }) => stageId === stage?._id)
  const startsAtOwn = groups.length > 1 && !selection.asksForAll
  const groupId = selection.groupId ?? (startsAtOwn ? (ownGroup?._id ?? ownGroupId) : undefined)
  const soleGroupId = groupId ?? (groups.length === 1 ? groups[0]?._id : undefined)
  const lobbyId = duelTableOf || tableOnly ? undefined : soleGroupId
  const matches = useCall('GET /groups/:id/matches', lobbyId && { params: { id: lobbyId } }).data ?? []
  const posted = matches.filter(({ revision }) => revision > 0)
  const matchId = posted.find(({ _id }) => _id === selection.matchId)?._id
  const [search, setSearch] = useParam('find')
  const query = usePages('GET /tournaments/:id/standings', {
    params: { id: tournament._id },
    query: { stageId: stage?._id, groupId, matchId, search: search || undefined },
  })
  const rows = query.data?.flatMap((page) => page.rows) ?? []
  const duelTable = stage && duelTableOf?.(stage, rows)
  const hasFinalOrder = tournament.status === 'completed' && selection.stages.length > 1
  if (hasFinalOrder && selection.asksForFinalOrder) {
    // The picker has the same place as below, so that it keeps the focus.
    return (
      <div className="stack gap-3 lg:gap-4">
        <div className={PICKERS_ROW}>
          <GroupPickers selection={{ ...selection, groups: [] }} finalOrder="chosen" />
        </div>
        <Suspense fallback={<Skeleton rows={8} className="h-11" />}>
          <FinalOrder tournament={tournament} ownEntryId={ownEntryId} />
        </Suspense>
      </div>
    )
  }
  return (
    <div className="stack gap-3 lg:gap-4">
      <div className={PICKERS_ROW}>
        <GroupPickers selection={selection} groupId={groupId} finalOrder={hasFinalOrder ? 'offered' : undefined} all />
        <ScopePicker
          label={t('Select Match')}
          value={matchId ?? ''}
          options={[{ value: '', label: t('Overall') }, ...posted.map(matchOption)]}
          onPick={(match) => select({ group: groupId, match })}
        />
        <SearchBox
          label={t('Search the table')}
          value={search}
          onSearch={setSearch}
          className="grow-4 basis-14 has-[:focus,input:not(:placeholder-shown)]:basis-44"
        />
      </div>
      {stage && tools?.(stage, rows)}
      <Loaded query={query} skeleton={<Skeleton rows={8} className="h-11" />}>
        {([{ matchesPlayed, qualifying, championId }]) => {
          if (matchesPlayed === 0 && matchId)
            return (
              <Empty
                icon={ListOrdered}
                title={t('This match does not count')}
                text={t('Its history, below, says why.')}
              />
            )
          if (matchesPlayed === 0 && !rows.some(({ adjustment }) => adjustment)) {
            return (
              <Empty
                icon={ListOrdered}
                title={t('No results yet')}
                text={t('The table appears here by itself, with the first result.')}
              />
            )
          }
          if (rows.length === 0)
            return <Empty icon={SearchX} title={t('Nobody by that name')} text={t('Try another round or group.')} />
          const extent =
            !duelTable &&
            (matchId
              ? t('one match')
              : t('after {count, plural, one {# match} other {# matches}}', { count: matchesPlayed }))
          const groupName = groups.length > 1 && groups.find(({ _id }) => _id === groupId)?.name
          const caption = [stage?.name, groupName, extent].filter(Boolean).join(' · ')
          const byes =
            stage?.byes.map(
              ({ upTo, stage: to }) =>
                [
                  rowsAboveCut(rows, upTo),
                  t('Top {count} go straight to {stage}', {
                    count: upTo,
                    stage: tournament.stages[to - 1]?.name ?? '',
                  }),
                ] as const,
            ) ?? []
          const cuts = new Map(
            qualifying ? [...byes, [qualifying, t('Top {count} qualify', { count: stage?.advancePerGroup ?? 0 })]] : [],
          )
          const rushPoints = matchId || championId ? null : stage?.rushPoints
          return (
            <>
              <StandingsTable
                key={[stage?._id, groupId, matchId].join()}
                tournament={tournament}
                rows={rows}
                columns={duelTable?.columns}
                cuts={cuts}
                caption={caption}
                ownEntryId={ownEntryId}
                championId={championId}
                rushPoints={rushPoints}
              />
              {duelTable && <p className="text-muted text-sm">{duelTable.legend}</p>}
              {stage?.advancePerGroup && !soleGroupId && (
                <p className="text-muted text-sm">
                  {t('The top {count} of each group go on. Select a group to see its line.', {
                    count: stage.advancePerGroup,
                  })}
                </p>
              )}
              <ShowMore query={query} />
              {!tableOnly && (
                <div className="flex flex-wrap gap-2 max-sm:*:grow">
                  <ShareImages
                    kinds={posterKindsOf(tournament)}
                    id={tournament._id}
                    stage={stage}
                    scope={{ stageId: stage?._id, groupId, matchId }}
                  />
                  <Suspense>{ownGroup && ownAction?.(ownGroup, matchId)}</Suspense>
                </div>
              )}
              <Suspense>
                {matchesPlayed > 1 && !search && !duelTable && !tableOnly && (
                  <Race
                    key={groupId ?? stage?._id}
                    id={tournament._id}
                    stageId={stage?._id}
                    groupId={groupId}
                    ownEntryId={ownEntryId}
                  />
                )}
              </Suspense>
            </>
          )
        }}
      </Loaded>
      {stage && !tableOnly && (
        <StageRecord
          stageId={stage._id}
          groupId={groupId}
          matchId={matchId}
          rulingAction={rulingAction}
          countsKills={!duelTable}
        />
      )}
    </div>
  )
}
