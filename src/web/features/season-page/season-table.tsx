import { ListOrdered, SearchX } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { useMe } from '#app/me.ts'
import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Badge } from '#ui/badge.tsx'
import { shortDateOf } from '#ui/days.ts'
import { t } from '#ui/language.tsx'
import { type RankedColumn, RankedName, RankedTable } from '#ui/ranked-table.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded, ShowMore, Skeleton } from '#ui/states.tsx'
import { useParam } from '#ui/tabs.tsx'
import { ShareImages } from '../posters/share-images.tsx'
import type { Season } from '../seasons/season.ts'
import { SharePoints } from './share-points.tsx'
import { wordsOf } from './words.ts'

const TeamDialog = lazy(() => import('./team-dialog.tsx'))

type Table = Wire<'GET /seasons/:id/standings'>
type SeasonRow = Table['rows'][number]

/** The events' columns need the room. */
const CLOSE = '@3xl:pl-5!'

const TOTALS: RankedColumn<SeasonRow>[] = [
  { key: 'events', short: t('Events'), label: t('Events'), of: (row) => row.events, className: CLOSE },
  { key: 'wins', short: t('Won##count'), label: t('Won##count'), of: (row) => row.wins, className: CLOSE },
  { key: 'total', short: t('Total'), label: t('Total'), of: (row) => row.total, isMain: true, className: CLOSE },
]

/** How wide the table must be to show an event, by how many events came after it. */
function widthFor(later: number): string {
  if (later < 3) return '@max-2xl:hidden'
  return later < 5 ? '@max-4xl:hidden' : '@max-6xl:hidden'
}

function EventHeading({ event: { name, startsAt, weight } }: { event: Table['latestEvents'][number] }) {
  const day = shortDateOf(startsAt)
  // A lobby has its day in its name.
  const withoutDay = name.replace(/, \d{1,2} [A-Z][a-z]{2}$/, '')
  return (
    <span title={name} className="block w-18 py-2 text-xs normal-case tracking-normal">
      <span className="line-clamp-2 whitespace-normal">{withoutDay}</span>
      <span className="text-text">
        {day}
        {weight !== 1 && ` ×${weight}`}
      </span>
    </span>
  )
}

function eventColumns(events: Table['latestEvents']): RankedColumn<SeasonRow>[] {
  return events.map((event, index) => {
    return {
      key: `event ${index}`,
      short: <EventHeading event={event} />,
      label: <EventHeading event={event} />,
      className: `pl-2! ${widthFor(events.length - 1 - index)}`,
      of: ({ shares }) => (shares[index] ? <SharePoints {...shares[index]} /> : '–'),
    }
  })
}

export function SeasonTable({ season, mayManage }: { season: Season; mayManage: boolean }) {
  const [search, setSearch] = useParam('find')
  const [openEntryId, openTeam] = useParam('team')
  const query = usePages('GET /seasons/:id/standings', {
    params: { id: season._id },
    query: { search: search || undefined },
  })
  const words = wordsOf(season)
  const ownTeams = useMe().data?.teamInfo ?? []
  const isOwn = ({ teamId }: SeasonRow) => ownTeams.some((team) => team.teamId === teamId)
  if (query.data?.[0].eventsPlayed === 0) {
    return (
      <Empty
        icon={ListOrdered}
        title={t('No results yet')}
        text={t('The table starts when its first event is finished.')}
      />
    )
  }
  return (
    <div className="stack gap-3 lg:gap-4">
      <div className="flex justify-between gap-2">
        <SearchBox label={t('Search the table')} value={search} onSearch={setSearch} className="flex-1 lg:max-w-md" />
        <ShareImages kinds={['season']} id={season._id} />
      </div>
      <Loaded query={query} skeleton={<Skeleton rows={8} className="h-11" />}>
        {(pages) => {
          const [{ eventsPlayed, latestEvents, total }] = pages
          if (total === 0)
            return <Empty icon={SearchX} title={t('Nobody by that name')} text={t('Try a part of the name.')} />
          return (
            <>
              <RankedTable
                key={search}
                caption={`${words.count(total)} · ${t('after {count, plural, one {# event} other {# events}}', { count: eventsPlayed })}`}
                nameHeading={words.nameHeading}
                rows={pages.flatMap((page) => page.rows)}
                columns={[...eventColumns(latestEvents), ...TOTALS]}
                isOwn={isOwn}
                onOpen={({ entryId }) => openTeam(entryId)}
                nameOf={(row) => (
                  <RankedName entry={row} mode={season.solo ? 'solo' : 'squad'}>
                    {isOwn(row) && <Badge tone="accent">{t('You')}</Badge>}
                  </RankedName>
                )}
              />
              <ShowMore query={query} />
              <p className="text-muted text-sm">
                {words.selectOne} {t('The arrows show the change with the latest event.')}{' '}
                {season.countBest !== null && t('Points that are struck out do not count.')}
              </p>
            </>
          )
        }}
      </Loaded>
      <Suspense>
        {openEntryId && (
          <TeamDialog season={season} entryId={openEntryId} mayManage={mayManage} onClose={() => openTeam('')} />
        )}
      </Suspense>
    </div>
  )
}
