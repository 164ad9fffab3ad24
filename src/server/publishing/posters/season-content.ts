import { presentRow, type SeasonTable } from '#play/seasons/index.ts'
import { joined, msg, type Words } from '#rules/messages.ts'
import type { PosterRow } from '#rules/posters.ts'
import { areAllSolo } from '#rules/seasons.ts'
import { mapLazily } from '#rules/slices.ts'
import type { Content } from './sources.ts'

/** The same rows for as long as their table is kept, so that their text is written once. */
const contents = new WeakMap<SeasonTable, Content>()

function posterRow(row: SeasonTable['rows'][number]): PosterRow<Words> {
  const { rank, name, logoUrl, events, wins, total } = presentRow(row)
  return {
    lead: String(rank),
    name,
    emblem: { kind: 'logo', name, url: logoUrl },
    figures: [events, wins, total],
    mark: rank === 1 ? 'first' : undefined,
  }
}

export function seasonContent(table: SeasonTable): Content {
  const { season, events, rows } = table
  const after = msg('After {count, plural, one {# event} other {# events}}', { count: events.length })
  const { countBest } = season
  const dropsSome = countBest !== null && countBest < events.length
  const content = contents.get(table) ?? {
    heading: msg('Season table'),
    subtitle: joined([after, dropsSome && msg('Best {count} counted', { count: countBest })], ' · '),
    labels: [areAllSolo(events) ? msg('Player') : msg('Team'), msg('Events'), msg('Won'), msg('Total')],
    rows: mapLazily(rows, posterRow),
  }
  contents.set(table, content)
  return content
}
