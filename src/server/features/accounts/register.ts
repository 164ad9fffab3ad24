import { randomInt } from 'node:crypto'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { type Mail, sendMail } from '#platform/mail/mail.ts'
import { foldName, plainName } from '#rules/names.ts'
import { CODE_MINUTES, issueCode, spendProof } from './codes.ts'
import { hashNewPassword } from './passwords.ts'
import { findUser, type User } from './queries.ts'
import { users } from './tables.ts'

/** Without 0, O, 1 and I: people read these out over a call. */
const ID_ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ'

const codeMail = (to: string, code: string): Mail => ({
  to,
  code,
  subject: 'Your Assemble code',
  text: `Your code is ${code}. It works once, for ${CODE_MINUTES} minutes.\n\nIf you did not ask for it, ignore this mail.`,
})

const knownAddressMail = (to: string): Mail => ({
  to,
  subject: 'You already have an Assemble account',
  text: 'Someone asked to register this address, which already has an account. If it was you, log in with this address and your password.\n\nIf it was not, there is nothing to do.',
})

/** Only the mail tells whether the address is known. A known one gets a code too, which is sent nowhere. */
export function requestRegistration(ctx: Context, email: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const code = await issueCode(ctx, tx, { contact: email, purpose: 'register' })
    await ctx.jobs.enqueue(tx, sendMail, (await findUser(tx, email)) ? knownAddressMail(email) : codeMail(email, code))
  })
}

interface Details {
  email: string
  username: string
}

export async function register(ctx: Context, details: Details & { password: string }, proof?: string): Promise<User> {
  const passwordHash = await hashNewPassword(details.password)
  return ctx.db.transact(async (tx) => {
    await spendProof(ctx, tx, { contact: details.email, purpose: 'register' }, proof)
    return createAccount({ ...ctx, db: tx }, details, passwordHash)
  })
}

export async function createAccount(ctx: Context, { email, username }: Details, passwordHash: string): Promise<User> {
  const assembleId = Array.from({ length: 8 }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('')
  const names = { username, usernameKey: plainName(username), searchName: foldName(username) }
  const [user] = await ctx.db
    .insert(users)
    .values({ assembleId, email, passwordHash, ...names, createdAt: ctx.clock() })
    .onConflictDoNothing()
    .returning()
  if (user) return user
  if (await findUser(ctx.db, email)) throw new Refusal('email_taken')
  if (await findUser(ctx.db, username)) throw new Refusal('username_taken').at('username')
  // Only the random id is left to have collided.
  return createAccount(ctx, { email, username }, passwordHash)
}
