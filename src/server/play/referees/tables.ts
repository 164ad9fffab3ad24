import { foreignKey, index, pgTable, unique } from 'drizzle-orm/pg-core'
import { staff } from '#hosting/organizations/index.ts'
import { idOf } from '#platform/db/columns.ts'
import { groups, stageKeys } from '../groups/index.ts'

/**
 * Who referees a group. A stage with any row here is shared out. The row of someone who leaves the staff stays, without
 * its person, so that their leaving does not open the stage to every referee.
 */
export const groupReferees = pgTable(
  'group_referees',
  {
    groupId: idOf<'group'>().notNull(),
    ...stageKeys(),
    organizationId: idOf<'organization'>(),
    userId: idOf<'user'>(),
  },
  (table) => [
    foreignKey({
      name: 'group_referees_group',
      columns: [table.groupId, table.stageId, table.tournamentId],
      foreignColumns: [groups.id, groups.stageId, groups.tournamentId],
    }).onDelete('cascade'),
    foreignKey({
      name: 'group_referees_staff',
      columns: [table.organizationId, table.userId],
      foreignColumns: [staff.organizationId, staff.userId],
    }).onDelete('set null'),
    unique('group_referees_once').on(table.groupId, table.userId),
    index('group_referees_by_stage').on(table.stageId),
    index('group_referees_by_user').on(table.userId),
  ],
)
