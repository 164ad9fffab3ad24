import { inArray } from 'drizzle-orm'
import { isEmail } from '#contract/contacts.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { sendMail } from '#platform/mail.ts'
import { fitsSmsVariable, queueSmsIfPossible } from '#platform/sms.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { nationalPart } from '#rules/phones.ts'
import { redeemCode } from './codes.ts'
import { confirmOwner } from './confirmation.ts'
import { usernameMail, warnOwner } from './messages.ts'
import { forgetGuesses, hashNewPassword } from './passwords.ts'
import { grantProof, spendProof } from './proofs.ts'
import { findUser, lockUser, ownerOf, type User, updateUser } from './queries.ts'
import { type Caller, endOtherSessions } from './sessions.ts'
import { codes, proofs } from './tables.ts'

export function provePasswordReset(ctx: Context, contact: string, code: string): Promise<string> {
  const claim = { contact, purpose: 'password' } as const
  return redeemCode(ctx, claim, code, async (tx) => {
    await ownerOf(tx, contact)
    return grantProof(ctx, tx, claim)
  })
}

export async function resetPassword(ctx: Context, contact: string, password: string, proof?: string): Promise<User> {
  const passwordHash = await hashNewPassword(password, 'newPassword')
  return ctx.db.transact(async (tx) => {
    const user = await findUser(tx, contact)
    if (!user) throw new Refusal('proof_missing')
    // Before the proof, or two resets at once would each hold what the other has to delete.
    await lockUser(tx, user.id)
    await spendProof(ctx, tx, { contact, purpose: 'password' }, proof)
    // Whoever joined their Google account to this one would still get in. The owner's own joins again by its email.
    await updateUser(tx, user.id, { googleSubject: null })
    return setPassword(ctx, tx, user.id, passwordHash)
  })
}

export async function changePassword(ctx: Context, caller: Caller, password: string, current?: string): Promise<void> {
  await confirmOwner(ctx, caller, current)
  const passwordHash = await hashNewPassword(password, 'newPassword')
  await ctx.db.transact((tx) => setPassword(ctx, tx, caller.userId, passwordHash, caller.sessionId))
}

/** Takes back whatever someone could still get in with: sessions, codes and proofs. */
export async function revokeAccess(tx: Tx, user: User, kept?: Id<'session'>): Promise<void> {
  await endOtherSessions(tx, user.id, kept)
  const contacts = [user.email, user.verifiedPhone].filter((contact) => contact !== null)
  for (const table of [codes, proofs]) await tx.delete(table).where(inArray(table.contact, contacts))
  await forgetGuesses(tx, user)
}

async function setPassword(ctx: Context, tx: Tx, userId: Id<'user'>, passwordHash: string, kept?: Id<'session'>) {
  const before = await lockUser(tx, userId)
  const user = await updateUser(tx, userId, { passwordHash })
  await revokeAccess(tx, user, kept)
  const news = before.passwordHash
    ? msg('Your Assemble password was changed')
    : msg('Your Assemble account now has a password')
  await warnOwner(ctx, tx, user, news)
  return user
}

/** An account with no username, or with one that no text message can carry, is told to log in with the contact itself. */
export function sendUsername(ctx: Context, to: string, code: string) {
  return redeemCode(ctx, { contact: to, purpose: 'username' }, code, async (tx) => {
    const { username } = await ownerOf(tx, to)
    if (isEmail(to)) {
      await ctx.jobs.enqueue(tx, sendMail, { to, ...usernameMail(username ?? to) })
      return { username, sent: true }
    }
    const loginName = username ?? nationalPart(to)
    const fits = fitsSmsVariable(loginName)
    const value = fits ? loginName : nationalPart(to)
    const isQueued = await queueSmsIfPossible(ctx, tx, { to, template: 'username', value })
    return { username, sent: fits && isQueued }
  })
}
