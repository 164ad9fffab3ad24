import { and, eq, gt, lte, or, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { emailAddress, isEmail } from '#contract/contacts.ts'
import { faultOf } from '#contract/faults.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import {
  findByPublicName,
  findUser,
  getUser,
  lockUser,
  notSuspended,
  type User,
  users,
  withoutLeadingAt,
} from '#people/accounts/index.ts'
import { notify, unsubscribedAmong } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { sendMail } from '#platform/mail.ts'
import type { Task } from '#platform/scheduler.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { logChange, staffName } from './changes.ts'
import { getOrganization, isStaff, roleIn } from './organizations.ts'
import { invitations, organizations, staff } from './tables.ts'

const VALID_DAYS = 7
/** Each may send a mail to a stranger. */
const INVITATIONS_SENT = { name: 'staff invitations', most: 30, seconds: 86_400 }

export const addressedTo = ({ id, email }: User) =>
  or(eq(invitations.userId, id), email ? eq(invitations.email, email) : undefined)

export async function openInvitations({ db, clock }: Context, which?: SQL) {
  const rows = await db
    .select({ invitation: invitations, organizationName: organizations.name, user: users })
    .from(invitations)
    .innerJoin(organizations, eq(organizations.id, invitations.organizationId))
    .leftJoin(users, eq(users.id, invitations.userId))
    .where(and(which, notSuspended, gt(invitations.expiresAt, clock())))
    .orderBy(invitations.expiresAt)
  return rows.map(({ invitation, organizationName, user }) => ({
    ...invitation,
    _id: invitation.id,
    organizationName,
    invitee: user ? staffName(user) : (invitation.email ?? ''),
  }))
}

/** An email is kept as given, so the answer does not tell whether it has an account. */
async function readInvitee(db: Db, invitee: string) {
  if (isEmail(withoutLeadingAt(invitee))) {
    const { data: email, error } = emailAddress().safeParse(invitee)
    if (!email) throw new Refusal('invalid_input', { fault: faultOf(error?.issues[0]) }).at('invitee')
    return { email, user: await findUser(db, email) }
  }
  const user = await findByPublicName(db, invitee)
  if (!user) throw notFound('username').at('invitee')
  if (user.suspendedBecause) throw new Refusal('player_suspended').at('invitee')
  return { user }
}

export function invite(
  ctx: Context,
  organizationId: Id<'organization'>,
  { invitee, role }: Parsed<'POST /organizations/:id/invitations', 'body'>,
) {
  return ctx.db.transact(async (tx) => {
    await throttle(tx, INVITATIONS_SENT, String(ctx.actorId), ctx.clock())
    const { email, user } = await readInvitee(tx, invitee)
    if (await isStaff(tx, organizationId, user?.id)) throw new Refusal('already_staff', { name: invitee }).at('invitee')
    const terms = { role, expiresAt: secondsAfter(ctx.clock(), VALID_DAYS * 86_400) }
    const saved = await tx
      .insert(invitations)
      .values({ ...terms, organizationId, ...(email ? { email } : { userId: user?.id }) })
      .onConflictDoUpdate({
        target: [email ? invitations.email : invitations.userId, invitations.organizationId],
        set: terms,
      })
      .returning()
    const invitation = onlyRow(saved)
    const organization = await getOrganization(tx, organizationId)
    const subject = msg('{organization} invites you to be {role, select, admin {an admin} other {a referee}}', {
      organization: organization.name,
      role,
    })
    const news = {
      subject,
      text: msg('{invitation}. You have {days} days to accept', { invitation: subject, days: VALID_DAYS }),
      path: '/organize',
    }
    if (user) {
      const unsubscribed = await unsubscribedAmong(tx, [user.email])
      const isMailed = !unsubscribed.has(user.email)
      await notify(ctx, tx, [user.id], { ...news, kind: 'staff', subject: isMailed ? subject : undefined })
    } else if (email) {
      const text = msg('{invitation}. Sign up with this email first.', { invitation: news.text })
      await ctx.jobs.enqueue(tx, sendMail, { ...news, to: email, language: ctx.language, text, list: 'organizers' })
    }
    const line = email
      ? msg('Invited someone by email to be {role, select, admin {an admin} other {a referee}}', { role })
      : msg('Invited {name} to be {role, select, admin {an admin} other {a referee}}', { name: invitee, role })
    const aboutId = email ? null : user?.id
    await logChange(ctx, tx, { organizationId }, line, aboutId)
    return { ...invitation, _id: invitation.id }
  })
}

export function acceptInvitation(ctx: Context, userId: Id<'user'>, id: Id<'invitation'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const own = addressedTo(await lockUser(tx, userId))
    const [accepted] = await tx
      .delete(invitations)
      .where(and(eq(invitations.id, id), own, gt(invitations.expiresAt, ctx.clock())))
      .returning()
    if (!accepted) throw new Refusal('invitation_gone')
    const { organizationId, role } = accepted
    // One by email and one by username may both be open, and the other must not let a removed member back in.
    await tx.delete(invitations).where(and(eq(invitations.organizationId, organizationId), own))
    await tx.insert(staff).values({ organizationId, userId, role }).onConflictDoNothing()
    await logChange(
      ctx,
      tx,
      { organizationId },
      msg('Joined the staff as {role, select, admin {an admin} other {a referee}}', { role }),
    )
  })
}

export async function dropInvitation(ctx: Context, userId: Id<'user'>, id: Id<'invitation'>): Promise<void> {
  const [found] = await openInvitations(ctx, eq(invitations.id, id))
  await ctx.db.transact(async (tx) => {
    const byOwner = found && (await roleIn(tx, found.organizationId, userId)) === 'owner'
    const addressedToCaller = byOwner ? undefined : addressedTo(await getUser(tx, userId))
    const which = and(eq(invitations.id, id), addressedToCaller)
    const [dropped] = await tx.delete(invitations).where(which).returning()
    if (!dropped) throw new Refusal('invitation_gone')
    const { organizationId, role } = dropped
    if (!byOwner) return
    const line = msg('Took back an invitation to be {role, select, admin {an admin} other {a referee}}', { role })
    await logChange(ctx, tx, { organizationId }, line)
  })
}

export const sweepInvitations: Task = {
  name: 'sweeping invitations',
  everyMs: 600_000,
  due: ({ db, clock }) =>
    db.select({ id: invitations.id }).from(invitations).where(lte(invitations.expiresAt, clock())),
  async run({ db, clock }) {
    await db.delete(invitations).where(lte(invitations.expiresAt, clock()))
  },
}
