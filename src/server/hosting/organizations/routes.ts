import type { Parsed } from '#contract/calls.ts'
import { signedIn } from '#people/accounts/index.ts'
import { withUploadedImage } from '#people/images/index.ts'
import type { Context } from '#platform/context.ts'
import { ONCE, type Route } from '#platform/http/router.ts'
import { msg } from '#rules/messages.ts'
import { organizationOwner } from './access.ts'
import { type AccountChanges, saveAccountInfo, saveImage, setImage } from './account-info.ts'
import { createOrganization, organizationsOf } from './organizations.ts'
import { presentAccountInfo } from './present.ts'

export function organizationRoutes(route: Route, ctx: Context): void {
  route(
    'POST /organizations',
    signedIn,
    ({ acting, caller, body }) => createOrganization(acting, caller.userId, body.name),
    ONCE,
  )
  route('GET /organizations', signedIn, ({ caller }) => organizationsOf(ctx.db, caller.userId))

  route('GET /organizations/:id/account', organizationOwner, ({ params }) => presentAccountInfo(ctx, params.id))
  route('PUT /organizations/:id/account', organizationOwner, async ({ acting, caller, params, body }) => {
    await saveAccountInfo(acting, caller, params.id, changesIn(body))
    return presentAccountInfo(ctx, params.id)
  })
  route('PUT /organizations/:id/images/:use', organizationOwner, async ({ caller, params, request }) => {
    return {
      url: await withUploadedImage(request, (path) => saveImage(ctx, caller.userId, params.id, params.use, path)),
    }
  })
  route('DELETE /organizations/:id/images/:use', organizationOwner, async ({ params }) => {
    await setImage(ctx, params.id, params.use, null)
    return { message: params.use === 'logo' ? msg('Logo removed') : msg('Banner removed') }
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
