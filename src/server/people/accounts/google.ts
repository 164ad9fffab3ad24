import { eq } from 'drizzle-orm'
import type { GoogleSignIn } from '#contract/accounts.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { GoogleIdentity } from '#platform/google.ts'
import { msg } from '#rules/messages.ts'
import { hasUsableCode, redeemCode, sendCode } from './codes.ts'
import { warnOwner } from './messages.ts'
import { findProof, keepProof, spendProof } from './proofs.ts'
import { findUser, type User, updateUser } from './queries.ts'
import { users } from './tables.ts'

type GoogleAccount = Pick<GoogleIdentity, 'subject' | 'email'>
type Identified = GoogleAccount & { user?: User }
type Attempt = GoogleSignIn & { ip: string; orRegister: boolean }

const claimOf = ({ email }: GoogleAccount) => ({ contact: email, purpose: 'google' }) as const

/**
 * Who signed in at Google, and their account here if they have one. The first time it is found by email, and an address
 * that Google does not vouch for waits for our own code. With `orRegister`, the address is always a proved one.
 */
export async function identifyGoogleUser(ctx: Context, attempt: Attempt): Promise<Identified> {
  if (!ctx.google) throw new Refusal('option_unavailable')
  // Google takes its code once, so a sign-in that waits for ours is remembered under that code.
  const waiting = await findProof(ctx, 'google', attempt.code)
  if (waiting?.googleSubject) return resume(ctx, { subject: waiting.googleSubject, email: waiting.contact }, attempt)

  const { vouched, ...account } = await ctx.google(attempt.code)
  const [joined] = await ctx.db.select().from(users).where(eq(users.googleSubject, account.subject))
  if (joined) return { ...account, user: joined }
  if (vouched) return ctx.db.transact((tx) => joinByEmail(ctx, tx, account))

  const owner = await findUser(ctx.db, account.email)
  if (owner?.googleSubject) throw new Refusal('google_mismatch')
  if (!owner && !attempt.orRegister) return account
  await keepProof(ctx, ctx.db, { ...claimOf(account), googleSubject: account.subject }, attempt.code)
  return askForCode(ctx, account, attempt)
}

function resume(ctx: Context, account: GoogleAccount, attempt: Attempt): Promise<Identified> {
  if (!attempt.otp) return askForCode(ctx, account, attempt)
  return redeemCode(ctx, claimOf(account), attempt.otp, async (tx) => {
    await spendProof(ctx, tx, claimOf(account), attempt.code)
    return joinByEmail(ctx, tx, account)
  })
}

/** A code that is still good is left alone: a cheap phone often discards the tab while its owner reads the mail. */
async function askForCode(ctx: Context, account: GoogleAccount, { resendOtp, ip }: Attempt): Promise<never> {
  const claim = claimOf(account)
  const isSent = !resendOtp && (await hasUsableCode(ctx, claim))
  if (!isSent) await sendCode(ctx, claim, ip, { orRegister: true })
  throw new Refusal('google_needs_code', { email: account.email })
}

async function joinByEmail(ctx: Context, tx: Tx, account: GoogleAccount): Promise<Identified> {
  const { subject, email } = account
  const [owner] = await tx.select().from(users).where(eq(users.email, email)).for('no key update')
  if (!owner || owner.googleSubject === subject) return { ...account, user: owner }
  if (owner.googleSubject) throw new Refusal('google_mismatch')
  await warnOwner(ctx, tx, owner, msg('Google can now log you in to Assemble'))
  const user = await updateUser(tx, owner.id, { googleSubject: subject })
  return { ...account, user }
}
