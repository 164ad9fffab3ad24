import { and, eq, gt } from 'drizzle-orm'
import { type Channel, FRESH_MINUTES } from '#contract/accounts.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { redeemCode, sendCode } from './codes.ts'
import { checkCurrentPassword } from './passwords.ts'
import { getUser } from './queries.ts'
import type { Caller } from './sessions.ts'
import { proofs } from './tables.ts'

// A change that would let a borrowed phone keep the account needs its owner: a fresh sign-in, a fresh code, or the
// password. The code is a step of its own, so that a change which is refused for another reason does not cost it.

const endOfFreshness = (since: Date) => secondsAfter(since, FRESH_MINUTES * 60)

/** The proof is the session's, and is of no use to the account's other devices. */
const digestOf = (ctx: Context, { sessionId }: Caller) => ctx.secrets.digest('proof', `session ${sessionId}`)

async function claimOf(ctx: Context, caller: Caller, channel?: Channel) {
  const { email, verifiedPhone: phone } = await getUser(ctx.db, caller.userId)
  const contact = channel ? { email, phone }[channel] : (email ?? phone)
  if (!contact) throw new Refusal(channel === 'phone' ? 'no_own_phone' : 'no_own_email').at('channel')
  return { contact, purpose: 'confirm' } as const
}

export async function sendConfirmationCode(ctx: Context, caller: Caller, ip: string, channel?: Channel): Promise<void> {
  const claim = await claimOf(ctx, caller, channel)
  await sendCode(ctx, claim, ip)
}

/** Gives the time until which the session counts as its owner's. */
export async function confirmByCode(ctx: Context, caller: Caller, otp: string, channel?: Channel): Promise<Date> {
  const claim = await claimOf(ctx, caller, channel)
  const proof = { ...claim, digest: digestOf(ctx, caller), expiresAt: endOfFreshness(ctx.clock()) }
  await redeemCode(ctx, claim, otp, (tx) =>
    tx.insert(proofs).values(proof).onConflictDoUpdate({ target: proofs.digest, set: proof }),
  )
  return proof.expiresAt
}

export async function confirmedUntil(ctx: Context, caller: Caller): Promise<Date | null> {
  const now = ctx.clock()
  const isLive = and(eq(proofs.digest, digestOf(ctx, caller)), gt(proofs.expiresAt, now))
  const [proof] = await ctx.db.select().from(proofs).where(isLive)
  const until = proof?.expiresAt ?? endOfFreshness(caller.signedInAt)
  return now < until ? until : null
}

export async function confirmOwner(ctx: Context, caller: Caller, currentPassword?: string): Promise<void> {
  const user = await getUser(ctx.db, caller.userId)
  if (currentPassword && user.passwordHash) return checkCurrentPassword(ctx, user, currentPassword)
  if (await confirmedUntil(ctx, caller)) return
  throw new Refusal(user.passwordHash ? 'current_password_needed' : 'fresh_code_needed').at('currentPassword')
}
