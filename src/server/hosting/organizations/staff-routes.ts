import { eq } from 'drizzle-orm'
import { getUser, signedIn } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import { withoutKeys } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { organizationOwner, organizationStaff } from './access.ts'
import { readChanges } from './changes.ts'
import { acceptInvitation, addressedTo, dropInvitation, invite, openInvitations } from './invitations.ts'
import { roleIn } from './organizations.ts'
import { changeRole, membersOf, removeFromStaff } from './staff.ts'
import { invitations } from './tables.ts'

const organizationInPath = ({ params }: { params: { id: Id<'organization'> } }) => params.id
const staffInPerson = withoutKeys(organizationStaff(organizationInPath, 'referee'))

export function staffRoutes(route: Route, ctx: Context): void {
  route('GET /organizations/:id/staff', staffInPerson, async ({ caller, params: { id } }) => {
    const isOwner = (await roleIn(ctx.db, id, caller.userId)) === 'owner'
    return {
      members: await membersOf(ctx.db, id),
      invitations: isOwner ? await openInvitations(ctx, eq(invitations.organizationId, id)) : [],
    }
  })
  route('GET /organizations/:id/changes', withoutKeys(organizationStaff(organizationInPath)), ({ params, query }) =>
    readChanges(ctx.db, params.id, query),
  )
  route('PUT /organizations/:id/staff/:userId', organizationOwner, async ({ acting, caller, params, body }) => {
    await changeRole(acting, caller, params, body)
    return { message: msg('Role changed') }
  })
  route(
    'DELETE /organizations/:id/staff/:userId',
    { ...staffInPerson, name: 'the owner, or that member' },
    async ({ acting, caller, params }) => {
      await removeFromStaff(acting, caller, params)
      return { message: msg('Removed from the staff') }
    },
  )

  route('POST /organizations/:id/invitations', organizationOwner, ({ acting, params, body }) =>
    invite(acting, params.id, body),
  )
  route('GET /invitations', signedIn, async ({ caller }) =>
    openInvitations(ctx, addressedTo(await getUser(ctx.db, caller.userId))),
  )
  route(
    'POST /invitations/:id/acceptance',
    { ...signedIn, name: 'whoever is invited' },
    async ({ acting, caller, params }) => {
      await acceptInvitation(acting, caller.userId, params.id)
      return { message: msg('You are on the staff') }
    },
  )
  route(
    'DELETE /invitations/:id',
    { ...signedIn, name: 'whoever is invited, and the owner' },
    async ({ acting, caller, params }) => {
      await dropInvitation(acting, caller.userId, params.id)
      return { message: msg('Invitation removed') }
    },
  )
}
