import { sql } from 'drizzle-orm'
import { index, jsonb, pgTable, text } from 'drizzle-orm/pg-core'
import { images } from '#people/images/index.ts'
import { instant } from '#platform/db/columns.ts'
import type { Card } from '#rules/screens/cards.ts'

/** What the reader found on an uploaded page. With neither `cards` nor `fault`, the page waits its turn. */
export const pageReadings = pgTable(
  'page_readings',
  {
    hash: text()
      .primaryKey()
      .references(() => images.hash, { onDelete: 'cascade' }),
    queuedAt: instant().notNull(),
    cards: jsonb().$type<Card[]>(),
    fault: text().$type<'tooHeavy' | 'failed'>(),
  },
  (table) => [index('page_readings_by_age').on(table.queuedAt)],
)

export const isWaiting = sql`${pageReadings.cards} is null and ${pageReadings.fault} is null`
