import { eq, sql } from 'drizzle-orm'
import type { BankDetails } from '#contract/organizations.ts'
import { type Caller, confirmOwner, getUser, warnOwner } from '#people/accounts/index.ts'
import { releaseImage, storeImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { foundRow } from '#platform/db/rows.ts'
import { maskAccountNumber } from '#rules/business.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { logChange } from './changes.ts'
import { lockOrganization } from './organizations.ts'
import { organizationDetails, organizations } from './tables.ts'

type Organization = typeof organizations.$inferSelect

/** What is `undefined` is kept, and what is `null` is cleared. */
export interface AccountChanges {
  open: Partial<Pick<Organization, 'name' | 'type' | 'size' | 'bio'>>
  links: Record<keyof Organization['links'], string | null | undefined>
  details: Partial<typeof organizationDetails.$inferSelect>
  bank?: BankDetails | null
  currentPassword?: string
}

const openBank = ({ secrets }: Context, sealed?: string | null) =>
  sealed ? secrets.open<BankDetails>('bank', sealed) : null

export async function readBankDetails(ctx: Context, id: Id<'organization'>): Promise<BankDetails | null> {
  const [details] = await ctx.db.select().from(organizationDetails).where(eq(organizationDetails.organizationId, id))
  return openBank(ctx, details?.sealedBankDetails)
}

/** The account number comes out masked. */
export async function readAccountInfo(ctx: Context, id: Id<'organization'>) {
  const rows = await ctx.db
    .select({ open: organizations, details: organizationDetails })
    .from(organizations)
    .leftJoin(organizationDetails, eq(organizationDetails.organizationId, organizations.id))
    .where(eq(organizations.id, id))
  const { open, details } = foundRow(rows, 'organization')
  const bank = openBank(ctx, details?.sealedBankDetails)
  return { ...open, details, bank: bank && { ...bank, accountNumber: maskAccountNumber(bank.accountNumber) } }
}

export async function saveAccountInfo(ctx: Context, caller: Caller, id: Id<'organization'>, changes: AccountChanges) {
  const { open, links, bank } = changes
  const changesBank = bank !== undefined
  if (changesBank && (await readBankDetails(ctx, id))) await confirmOwner(ctx, caller, changes.currentPassword)
  const details = { ...changes.details, organizationId: id, sealedBankDetails: bank && ctx.secrets.seal('bank', bank) }

  await ctx.db.transact(async (tx) => {
    await tx
      .update(organizations)
      .set({ ...open, links: sql`jsonb_strip_nulls(${organizations.links} || ${JSON.stringify(links)}::text::jsonb)` })
      .where(eq(organizations.id, id))
    await tx
      .insert(organizationDetails)
      .values(details)
      .onConflictDoUpdate({ target: organizationDetails.organizationId, set: details })
    await logChange(
      ctx,
      tx,
      { organizationId: id },
      changesBank ? msg('Changed the bank details') : msg('Changed the account info'),
    )
    if (changesBank) {
      const owner = await getUser(tx, caller.userId)
      await warnOwner(ctx, tx, owner, msg("Your organization's bank details were changed"))
    }
  })
}

export async function saveImage(
  ctx: Context,
  by: Id<'user'>,
  id: Id<'organization'>,
  use: 'logo' | 'banner',
  path: string,
) {
  const url = await storeImage(ctx, by, path, use === 'logo' ? 'logo' : 'organizationBanner')
  await setImage(ctx, id, use, url)
  return url
}

export function setImage(ctx: Context, id: Id<'organization'>, use: 'logo' | 'banner', url: string | null) {
  const column = `${use}Url` as const
  return ctx.db.transact(async (tx) => {
    const before = await lockOrganization(tx, id)
    await tx
      .update(organizations)
      .set({ [column]: url })
      .where(eq(organizations.id, id))
    await releaseImage(ctx, tx, before[column])
  })
}
