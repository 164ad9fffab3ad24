import { ListOrdered, SearchX } from 'lucide-react'
import { useCall, usePages } from '#app/queries.ts'
import { counted } from '#rules/words.ts'
import { SearchBox } from '#ui/search-box.tsx'
import { Picker } from '#ui/select.tsx'
import { Empty, Loaded, ShowMore, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { asOption, GroupPickers, PICKERS, useSelection } from '../matches/group-picker.tsx'
import type { Tournament } from '../tournaments/tournament.tsx'
import { StandingsTable } from './standings-table.tsx'

export function Results({ tournament, ownEntryId }: { tournament: Tournament; ownEntryId?: string }) {
  const selection = useSelection(tournament)
  const { stage, groups, groupId, select } = selection
  const soleGroupId = groupId ?? (groups.length === 1 ? groups[0]?._id : undefined)
  const played =
    useCall('GET /groups/:id/matches', soleGroupId && { params: { id: soleGroupId } }).data?.filter(
      (match) => match.hasResult,
    ) ?? []
  const matchId = played.find(({ _id }) => _id === selection.matchId)?._id
  const [search, setSearch] = useParam('find')
  const query = usePages('GET /tournaments/:id/standings', {
    params: { id: tournament._id },
    query: { stageId: stage?._id, groupId, matchId, search: search || undefined },
  })

  return (
    <div className="stack gap-4">
      <div className={PICKERS}>
        <GroupPickers selection={selection} groupId={groupId} all />
        <Picker
          label="Select Match"
          value={matchId ?? ''}
          disabled={!soleGroupId}
          options={[
            { value: '', label: soleGroupId ? 'Overall' : 'Pick a group' },
            ...played.map((match) => asOption({ ...match, name: `${match.name} · ${match.map}` })),
          ]}
          onPick={(match) => select({ group: groupId, match })}
        />
        <SearchBox
          label="Search the table"
          value={search}
          onSearch={setSearch}
          className="self-end max-lg:col-span-full"
        />
      </div>
      <Loaded query={query} skeleton={<Skeleton rows={8} className="h-11" />}>
        {(pages) => {
          const [{ matchesPlayed, qualifying }] = pages
          if (matchesPlayed === 0)
            return (
              <Empty
                icon={ListOrdered}
                title="No results yet"
                text="The table appears here by itself, with the first result."
              />
            )
          const caption = `${stage?.name} · ${matchId ? 'one match' : `after ${counted(matchesPlayed, 'match', 'matches')}`}`
          const rows = pages.flatMap((page) => page.rows)
          if (rows.length === 0)
            return <Empty icon={SearchX} title="Nobody by that name" text="Try another round or group." />
          return (
            <>
              <StandingsTable
                key={[stage?._id, groupId, matchId].join()}
                {...{ tournament, rows, qualifying, caption, ownEntryId }}
              />
              {stage?.advancePerGroup && !soleGroupId && (
                <p className="text-muted text-sm">
                  The top {stage.advancePerGroup} of each group go on. Select a group to see its line.
                </p>
              )}
              <ShowMore query={query} />
            </>
          )
        }}
      </Loaded>
    </div>
  )
}
