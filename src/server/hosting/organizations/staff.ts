import { and, eq } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Caller, confirmOwner, lockUser, users } from '#people/accounts/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { logChange, staffName } from './changes.ts'
import { endKeysMadeBy } from './end-keys.ts'
import { lockOrganization, roleIn } from './organizations.ts'
import { staff } from './tables.ts'

type StaffMember = Parsed<'PUT /organizations/:id/staff/:userId', 'params'>

const rowOf = ({ id, userId }: StaffMember) => and(eq(staff.organizationId, id), eq(staff.userId, userId))

export async function membersOf(db: Db, id: Id<'organization'>) {
  const rows = await db
    .select()
    .from(staff)
    .innerJoin(users, eq(users.id, staff.userId))
    .where(eq(staff.organizationId, id))
    .orderBy(users.createdAt)
  return rows.map((row) => ({ ...row.staff, name: staffName(row.users) }))
}

/** Locks the member, then the organization, and checks again that the caller is still its owner, or is that member. */
async function lockMember(tx: Tx, { userId: callerId }: Caller, member: StaffMember) {
  const name = staffName(await lockUser(tx, member.userId))
  const organization = await lockOrganization(tx, member.id)
  if (callerId !== member.userId && (await roleIn(tx, member.id, callerId)) !== 'owner') throw new Refusal('owner_only')
  const { role } = foundRow(await tx.select().from(staff).where(rowOf(member)), 'member of the staff')
  if (role === 'owner') throw new Refusal('owner_stays')
  return { name, organization: organization.name }
}

export async function changeRole(
  ctx: Context,
  caller: Caller,
  member: StaffMember,
  { role, currentPassword }: Parsed<'PUT /organizations/:id/staff/:userId', 'body'>,
): Promise<void> {
  if (role === 'owner') await confirmOwner(ctx, caller, currentPassword)
  await ctx.db.transact(async (tx) => {
    const { name, organization } = await lockMember(tx, caller, member)
    if (role === 'owner')
      await tx
        .update(staff)
        .set({ role: 'admin' })
        .where(rowOf({ ...member, userId: caller.userId }))
    await tx.update(staff).set({ role }).where(rowOf(member))
    if (role === 'referee') await endKeysMadeBy(ctx, tx, member.id, member.userId)
    await notify(ctx, tx, [member.userId], {
      kind: 'staff',
      text: msg('You are now {role, select, owner {the owner} admin {an admin} other {a referee}} of {organization}', {
        role,
        organization,
      }),
      path: '/organize',
    })
    const line = msg('Made {name} {role, select, owner {the owner} admin {an admin} other {a referee}}', { name, role })
    await logChange(ctx, tx, { organizationId: member.id }, line, member.userId)
  })
}

export function removeFromStaff(ctx: Context, caller: Caller, member: StaffMember): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { name, organization } = await lockMember(tx, caller, member)
    await endKeysMadeBy(ctx, tx, member.id, member.userId)
    await tx.delete(staff).where(rowOf(member))
    const subject = { organizationId: member.id }
    if (caller.userId === member.userId) return logChange(ctx, tx, subject, msg('Left the staff'))
    await notify(ctx, tx, [member.userId], {
      kind: 'staff',
      text: msg('You are no longer on the staff of {organization}', { organization }),
      path: '/organize',
    })
    await logChange(ctx, tx, subject, msg('Removed {name} from the staff', { name }), member.userId)
  })
}
