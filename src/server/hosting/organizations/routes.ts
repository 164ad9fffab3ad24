import type { Parsed } from '#contract/calls.ts'
import { ORGANIZATION_SIZES, ORGANIZATION_TYPES } from '#contract/organizations.ts'
import { signedIn } from '#people/accounts/index.ts'
import { withUploadedImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import { organizationOwner } from './access.ts'
import { type AccountChanges, type AccountInfo, readAccountInfo, saveAccountInfo, saveImage } from './account-info.ts'
import { createOrganization, organizationsOf } from './organizations.ts'

export function organizationRoutes(route: Route, ctx: Context): void {
  route(
    'POST /organizations',
    signedIn,
    ({ acting, caller, body }) => createOrganization(acting, caller.userId, body.name),
    ONCE,
  )
  route('GET /organizations', signedIn, ({ caller }) => organizationsOf(ctx.db, caller.userId))

  route('GET /organizations/:id/account', organizationOwner, async ({ params }) =>
    present(await readAccountInfo(ctx, params.id)),
  )
  route('PUT /organizations/:id/account', organizationOwner, async ({ acting, caller, params, body }) => {
    await saveAccountInfo(acting, caller, params.id, changesIn(body))
    return present(await readAccountInfo(ctx, params.id))
  })
  route('PUT /organizations/:id/images/:use', organizationOwner, async ({ caller, params, request }) => {
    return {
      url: await withUploadedImage(request, (path) => saveImage(ctx, caller.userId, params.id, params.use, path)),
    }
  })
}

function changesIn(body: Parsed<'PUT /organizations/:id/account', 'body'>): AccountChanges {
  return {
    open: { name: body.name, type: body.organizationType, size: body.organizationSize, bio: body.bio },
    links: {
      website: body.websiteUrl,
      youtube: body.youtubeUrl,
      discord: body.discordUrl,
      twitch: body.twitchUrl,
      instagram: body.instagramUrl,
    },
    details: {
      gstin: body.businessGSTNumber,
      cin: body.cin,
      pincode: body.businessPincode,
      state: body.businessState,
      city: body.businessAddressCity,
      address: body.businessAddress,
      contactEmail: body.businessContactMail,
      contactPhone: body.businessContactNumber,
      contacts: body.contactMembers?.map(({ contact, ...member }) => ({ ...member, phone: contact })),
    },
    bank: body.bankDetails,
    currentPassword: body.currentPassword,
  }
}

function present({ id, type, size, links, details, bank, ...open }: AccountInfo) {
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
