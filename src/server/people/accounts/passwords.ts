import { availableParallelism } from 'node:os'
import { hash, verify } from '@node-rs/argon2'
import { dictionary } from '@zxcvbn-ts/language-common'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { countAttempt, resetThrottle, tooManyRequests } from '#platform/throttle/throttle.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import { findUser, loginKey, type User } from './queries.ts'

/** OWASP's least for Argon2id, which is the library's default algorithm. */
const ARGON2 = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }
const GUESSES = [
  { name: 'password', most: 10, seconds: 300 },
  { name: 'password-per-day', most: 100, seconds: 86_400 },
]
const wellKnown = new Set(dictionary['passwords-common'])

/** Hashes run in Node's pool of four threads, which compression, files and DNS need too. A core is left to requests. */
const throughHashQueue = createWorkQueue({
  atOnce: availableParallelism() > 2 ? 2 : 1,
  mostWaiting: 500,
  refusal: 'overloaded',
})

/** A login waits before its queries, so that a burst leaves the connections free, and a refused one is not a guess. */
const throughLoginQueue = createWorkQueue({ atOnce: 3, mostWaiting: 500, refusal: 'overloaded' })

/** Keyboards differ in how they compose a letter, and a password must work from each. */
const normalized = (password: string) => password.normalize('NFKC')

export function isWellKnown(password: string): boolean {
  const plain = normalized(password).toLowerCase()
  // A symbol at the end is the first thing that a guesser adds.
  return wellKnown.has(plain) || wellKnown.has(plain.replace(/[!-/:-@]+$/, ''))
}

export async function hashNewPassword(password: string, field = 'password'): Promise<string> {
  if (isWellKnown(password)) throw new Refusal('common_password').at(field)
  return throughHashQueue(() => hash(normalized(password), ARGON2))
}

/** Hashes even where there is no stored hash, so that the time taken does not show whether the account exists. */
async function passwordMatches(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  if (passwordHash) return throughHashQueue(() => verify(passwordHash, normalized(password)))
  await throughHashQueue(() => hash(password, ARGON2))
  return false
}

/** Counts a guess, and gives the wait if it was one too many. */
async function countGuess(ctx: Context, subject: string): Promise<number | undefined> {
  for (const limit of GUESSES) {
    const waitMs = await countAttempt(ctx.db, limit, subject, ctx.clock())
    if (waitMs) return waitMs
  }
}

export function forgetGuesses(db: Db, { id, usernameKey, email, verifiedPhone }: User): Promise<void> {
  const names = [usernameKey, email, verifiedPhone].filter(Boolean).map((name) => `name ${name}`)
  return resetThrottle(db, GUESSES, [id, ...names])
}

/**
 * Guesses count against the name typed and against its account, which has up to three names. Only the name's limit
 * is announced. The account's looks like a wrong password, or it would tell which email belongs to a username.
 */
export function checkPassword(ctx: Context, name: string, password: string): Promise<User> {
  return throughLoginQueue(() => countAndCheck(ctx, name, password))
}

async function countAndCheck(ctx: Context, name: string, password: string): Promise<User> {
  const waitMs = await countGuess(ctx, `name ${loginKey(name)}`)
  if (waitMs) throw tooManyRequests(waitMs, 'too_many_guesses')
  const user = await findUser(ctx.db, name)
  const accountWaitMs = await countGuess(ctx, user?.id ?? `nobody ${loginKey(name)}`)
  const storedHash = accountWaitMs ? undefined : user?.passwordHash
  const correct = await passwordMatches(storedHash, password)
  if (!correct || !user) throw new Refusal('wrong_password')
  await forgetGuesses(ctx.db, user)
  return user
}

/** The same for someone who is signed in, and so may be told of the account's limit. */
export async function checkCurrentPassword(ctx: Context, user: User, currentPassword: string): Promise<void> {
  const waitMs = await countGuess(ctx, user.id)
  if (waitMs) throw tooManyRequests(waitMs)
  if (!(await passwordMatches(user.passwordHash, currentPassword))) {
    throw new Refusal('wrong_current_password').at('currentPassword')
  }
  await forgetGuesses(ctx.db, user)
}
