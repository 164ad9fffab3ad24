import { SearchX, Users } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { usePages } from '#app/queries.ts'
import { teamPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { EntryBadge, type ListedEntry } from './entry-badge.tsx'

export function EntryList({ tournament }: { tournament: Tournament }) {
  const query = usePages('GET /tournaments/:id/entries', { params: { id: tournament._id }, query: {} })
  return <EntryRows tournament={tournament} query={query} />
}

interface RowsProps<Entry> {
  tournament: Tournament
  query: ComponentProps<typeof PagedRows<{ entries: Entry[] }, Entry>>['query']
  isFiltered?: boolean
  action?: (entry: Entry) => ReactNode
  below?: (entry: Entry) => ReactNode
}

export function EntryRows<Entry extends ListedEntry>({
  tournament,
  query,
  isFiltered,
  action,
  below,
}: RowsProps<Entry>) {
  const isCancelled = tournament.status === 'cancelled'
  const kindOf = ({ invited, wildCard, entersAt, admittedFreeAt }: ListedEntry) =>
    [
      invited && t('Invited'),
      wildCard && t('Wild card'),
      action && admittedFreeAt && t('Admitted free'),
      entersAt > 1 && t('joins {stage}', { stage: tournament.stages[entersAt - 1]?.name ?? '' }),
    ]
      .filter(Boolean)
      .join(', ')
  return (
    <PagedRows
      query={query}
      rowsOf={(page) => page.entries}
      empty={
        isFiltered ? (
          <Empty icon={SearchX} title={t('No such entries')} text={t('Try another name or filter.')} />
        ) : (
          <Empty icon={Users} title={t('No entries yet')} text={t("Share the tournament's link to fill its slots.")} />
        )
      }
    >
      {(entry) => (
        <Row
          key={entry._id}
          picture={<EntryPicture entry={entry} mode={tournament.mode} className="size-9" />}
          title={entry.teamId ? <CoverLink to={teamPath(entry.teamId)}>{entry.name}</CoverLink> : entry.name}
          below={below?.(entry)}
          detail={
            action ? (
              <span className="flex flex-wrap items-center gap-x-2">
                <EntryBadge entry={entry} isCancelled={isCancelled} />
                {kindOf(entry)}
              </span>
            ) : (
              kindOf(entry)
            )
          }
        >
          {action ? action(entry) : <EntryBadge entry={entry} isCancelled={isCancelled} />}
        </Row>
      )}
    </PagedRows>
  )
}
