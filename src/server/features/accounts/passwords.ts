import { hash, verify } from '@node-rs/argon2'
import { dictionary } from '@zxcvbn-ts/language-common'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import { resetThrottle, throttle } from '#platform/throttle/throttle.ts'
import { plainName } from '#rules/names.ts'
import { findUser, type User } from './queries.ts'

/** OWASP's least for Argon2id, which is the library's default algorithm. */
const ARGON2 = { memoryCost: 19_456, timeCost: 2, parallelism: 1 }
const GUESSES = { name: 'password', most: 10, seconds: 300 }
const wellKnown = new Set(dictionary['passwords-common'])

/** Keyboards differ in how they compose a letter, and a password must work from each. */
const typed = (password: string) => password.normalize('NFKC')

export async function hashNewPassword(password: string): Promise<string> {
  if (wellKnown.has(password.toLowerCase())) throw new Refusal('common_password').at('password')
  return hash(typed(password), ARGON2)
}

export async function checkPassword(ctx: Context, usernameOrEmail: string, password: string): Promise<User> {
  const subject = plainName(usernameOrEmail)
  await throttle(ctx.db, GUESSES, subject, ctx.clock())
  const user = await findUser(ctx.db, usernameOrEmail)
  // Hashing for an unknown name as well keeps the time taken from telling that it is unknown.
  const correct = user?.passwordHash
    ? await verify(user.passwordHash, typed(password))
    : await hash(password, ARGON2).then(() => false)
  if (!user || !correct) throw new Refusal('wrong_password')
  await resetThrottle(ctx.db, GUESSES, subject)
  return user
}
