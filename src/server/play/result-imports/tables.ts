import { jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core'
import { organizationRef } from '#hosting/organizations/index.ts'
import { instant } from '#platform/db/columns.ts'
import type { NamedColumns } from '#rules/sheets/column-names.ts'

/** Which column is which in an organization's results sheets, as its staff have said. It holds headings, and no rows. */
export const sheetColumns = pgTable(
  'sheet_columns',
  {
    organizationId: organizationRef().notNull(),
    /** A hash, the same for the same headings in any order. */
    headingsKey: text().notNull(),
    headings: jsonb().$type<string[]>().notNull(),
    columns: jsonb().$type<NamedColumns>().notNull(),
    savedAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.organizationId, table.headingsKey] })],
)
