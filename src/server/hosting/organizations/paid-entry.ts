import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { organizationDetails, organizations } from './tables.ts'

/** Refuses a fee that the organization may not charge. In local mode any may. */
export async function checkMayCharge({ db, config, gateway }: Context, id: Id<'organization'>, fee: number) {
  if (fee === 0) return
  if (!gateway) throw new Refusal('paid_entry_unavailable')
  if (config.local) return
  const [organization] = await db
    .select({ approval: organizations.registrationReference, bank: organizationDetails.sealedBankDetails })
    .from(organizations)
    .leftJoin(organizationDetails, eq(organizationDetails.organizationId, organizations.id))
    .where(eq(organizations.id, id))
  if (!organization?.approval) throw new Refusal('paid_entry_off')
  if (!organization.bank) throw new Refusal('bank_details_needed')
}
