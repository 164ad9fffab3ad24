import { Ticket } from 'lucide-react'
import { usePages } from '#app/queries.ts'
import { gameNameOf } from '#rules/games.ts'
import { mayHaveDuels } from '#rules/own-entries.ts'
import { matchesPath, tournamentPath } from '#rules/paths.ts'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { EntryBadge } from '../entries/entry-badge.tsx'
import type { OwnEntry } from '../entries/own-entry.ts'
import { StatusBadge } from '../tournaments/facts.tsx'

export function entryRow(entry: OwnEntry) {
  const { _id, name, status, tournament } = entry
  const underWay = ['live', 'completed', 'cancelled'].includes(tournament.status) && status === 'confirmed'
  const path = mayHaveDuels(entry) ? matchesPath(tournament._id) : tournamentPath(tournament._id)
  return (
    <Row
      key={_id}
      title={<CoverLink to={path}>{tournament.name}</CoverLink>}
      detail={`${say(gameNameOf(tournament))} · ${name}`}
    >
      {underWay ? <StatusBadge status={tournament.status} /> : <EntryBadge entry={entry} />}
    </Row>
  )
}

export function OwnEntries() {
  return (
    <PagedRows
      query={usePages('GET /entries', { query: { limit: 20 } })}
      rowsOf={(page) => page.entries}
      as={RowCard}
      empty={<Empty icon={Ticket} title={t('No entries yet')} text={t('Pick a tournament, and take a slot.')} />}
    >
      {entryRow}
    </PagedRows>
  )
}
