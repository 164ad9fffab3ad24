import { bigint, index, pgTable, text, unique, uuid } from 'drizzle-orm/pg-core'
import { userRef } from '#people/accounts/index.ts'
import { checkOneOf, instant } from '#platform/db/columns.ts'
import { CONTENT_PARTS, SUBJECT_KINDS } from '#rules/moderation.ts'

/** Reports that wait for an operator. One that is answered is deleted, and the operator's log has the answer. */
export const complaints = pgTable(
  'complaints',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    /** Who sent it. */
    userId: userRef().notNull(),
    kind: text({ enum: SUBJECT_KINDS }).notNull(),
    /** A row of the table that `kind` names. */
    subjectId: uuid().notNull(),
    part: text({ enum: CONTENT_PARTS }).notNull(),
    note: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [
    unique('complaints_sent_once').on(table.subjectId, table.kind, table.part, table.userId),
    index('complaints_by_user').on(table.userId),
    checkOneOf('complaints_kind', table.kind, SUBJECT_KINDS),
    checkOneOf('complaints_part', table.part, CONTENT_PARTS),
  ],
)
