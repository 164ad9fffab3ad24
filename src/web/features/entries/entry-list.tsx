import { SearchX, Users } from 'lucide-react'
import type { ReactNode } from 'react'
import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { teamPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row } from '#ui/card.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { EntryBadge, type ListedEntry } from './entry-badge.tsx'

interface ListProps {
  tournament: Tournament
  filter?: Wire<'GET /tournaments/:id/entries', 'query'>
  action?: (entry: ListedEntry) => ReactNode
}

export function EntryList({ tournament, filter = {}, action }: ListProps) {
  const kindOf = ({ invited, wildCard, entersAt }: ListedEntry) =>
    [invited && 'Invited', wildCard && 'Wild card', entersAt > 1 && `joins ${tournament.stages[entersAt - 1]?.name}`]
      .filter(Boolean)
      .join(', ')
  return (
    <PagedRows
      query={usePages('GET /tournaments/:id/entries', { params: { id: tournament._id }, query: filter })}
      rowsOf={(page) => page.entries}
      empty={
        Object.values(filter).some(Boolean) ? (
          <Empty icon={SearchX} title="No such entries" text="Try another name or filter." />
        ) : (
          <Empty icon={Users} title="No entries yet" text="Share the tournament's link to fill its slots." />
        )
      }
    >
      {(entry) => (
        <Row
          key={entry._id}
          picture={<EntryPicture entry={entry} mode={tournament.mode} className="size-9" />}
          title={entry.teamId ? <CoverLink to={teamPath(entry.teamId)}>{entry.name}</CoverLink> : entry.name}
          detail={
            action ? (
              <span className="flex flex-wrap items-center gap-x-2">
                <EntryBadge entry={entry} />
                {kindOf(entry)}
              </span>
            ) : (
              kindOf(entry)
            )
          }
        >
          {action ? action(entry) : <EntryBadge entry={entry} />}
        </Row>
      )}
    </PagedRows>
  )
}
