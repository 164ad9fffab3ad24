import { USERNAME_REST_DAYS } from '#contract/accounts.ts'
import { isEmail } from '#contract/contacts.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { refuseDuplicate } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { dateOf, msg } from '#rules/messages.ts'
import { redeemCode } from './codes.ts'
import { confirmOwner } from './confirmation.ts'
import { warnOwner } from './messages.ts'
import { contactColumn, contactTaken, lockUser, updateUser, usernameColumns } from './queries.ts'
import { isReserved } from './reserved.ts'
import type { Caller } from './sessions.ts'

// Changes to the names that an account logs in by: its username, its email and its phone.

export function changeUsername(ctx: Context, userId: Id<'user'>, username: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const now = ctx.clock()
    if (user.username === username) return
    const taken = new Refusal('username_taken').at('userName')
    if (isReserved(username) && !user.isOperator) throw taken
    const freeAt = user.usernameChangedAt && secondsAfter(user.usernameChangedAt, USERNAME_REST_DAYS * 86_400)
    if (freeAt && now < freeAt) {
      const date = dateOf(freeAt, {
        day: 'numeric',
        month: 'long',
        year: 'numeric',
        hour: 'numeric',
        minute: '2-digit',
        timeZone: 'Asia/Kolkata',
        timeZoneName: 'short',
      })
      throw new Refusal('username_too_soon', { date }).at('userName')
    }
    // An organizer's first username is not a change.
    const changes = { ...usernameColumns(username), usernameChangedAt: user.username ? now : null }
    await updateUser(tx, userId, changes).catch(refuseDuplicate(taken))
  })
}

export async function addContact(
  ctx: Context,
  caller: Caller,
  { contact, otp, currentPassword }: { contact: string; otp: string; currentPassword?: string },
): Promise<void> {
  await confirmOwner(ctx, caller, currentPassword)
  await redeemCode(ctx, { contact, purpose: 'contact' }, otp, async (tx) => {
    const before = await lockUser(tx, caller.userId)
    if (isEmail(contact) && before.email) throw new Refusal('email_fixed')
    const changes = { [contactColumn(contact)]: contact }
    const after = await updateUser(tx, before.id, changes).catch(refuseDuplicate(contactTaken(contact)))
    const news = isEmail(contact)
      ? msg('This email can now log you in to Assemble')
      : msg('The phone ending in {digits} can now log you in to Assemble', { digits: contact.slice(-4) })
    await warnOwner(ctx, tx, after, news)
  })
}

export function removePhone(ctx: Context, userId: Id<'user'>): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    if (!user.email) throw new Refusal('last_contact')
    if (!user.verifiedPhone) return
    await updateUser(tx, userId, { verifiedPhone: null })
    await warnOwner(ctx, tx, user, msg('Your phone was removed from your Assemble account'))
  })
}
