import { ORGANIZATION_SIZES, ORGANIZATION_TYPES } from '#contract/organizations.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { readAccountInfo } from './account-info.ts'

/** As its owner sees it. */
export async function presentAccountInfo(ctx: Context, id: Id<'organization'>) {
  const { type, size, links, details, bank, ...open } = await readAccountInfo(ctx, id)
  return {
    ...open,
    _id: id,
    organizationType: type ?? ORGANIZATION_TYPES[0],
    organizationSize: size ?? ORGANIZATION_SIZES[0],
    websiteUrl: links.website ?? null,
    youtubeUrl: links.youtube ?? null,
    discordUrl: links.discord ?? null,
    twitchUrl: links.twitch ?? null,
    instagramUrl: links.instagram ?? null,
    bankDetails: bank,
    businessGSTNumber: details?.gstin ?? null,
    cin: details?.cin ?? null,
    businessPincode: details?.pincode ?? null,
    businessState: details?.state ?? null,
    businessAddressCity: details?.city ?? null,
    businessAddress: details?.address ?? null,
    businessContactMail: details?.contactEmail ?? null,
    businessContactNumber: details?.contactPhone ?? null,
    contactMembers: details?.contacts.map(({ phone, ...member }) => ({ ...member, contact: phone })) ?? [],
  }
}
