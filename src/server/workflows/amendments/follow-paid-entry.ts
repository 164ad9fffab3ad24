import { getOrganization, paidEntryOf } from '#hosting/organizations/index.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Words } from '#rules/messages.ts'
import { warnIfOutlasted } from '#rules/paid-entry.ts'
import { changesAny, type Revision } from './revision.ts'

/** Warns where new dates or a new fee would keep a paid registration open after the approval's last day. */
export async function followWithPaidEntry(tx: Tx, revision: Revision): Promise<Words[]> {
  const { organizationId, entryFee, wildCardFee, registrationClosesAt, drawnAt } = revision.after
  if (drawnAt || entryFee + wildCardFee === 0) return []
  if (!changesAny(revision, 'registrationClosesAt', 'entryFee', 'wildCardFee')) return []
  const paidEntry = paidEntryOf(await getOrganization(tx, organizationId))
  const warning = paidEntry && warnIfOutlasted(paidEntry, registrationClosesAt)
  return warning ? [warning] : []
}
