import { randomInt } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { redeemCode } from './codes.ts'
import { hashNewPassword } from './passwords.ts'
import { grantProof, spendProof } from './proofs.ts'
import { contactColumn, contactTaken, findUser, ownerOf, type User, usernameColumns } from './queries.ts'
import { isReserved } from './reserved.ts'
import { users } from './tables.ts'

/** Without 0, O, 1 and I: people read these out over a call. */
const ID_ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ'

export function proveNewContact(ctx: Context, contact: string, code: string): Promise<string> {
  const claim = { contact, purpose: 'register' } as const
  return redeemCode(ctx, claim, code, async (tx) => {
    if (await findUser(tx, contact)) throw contactTaken(contact)
    return grantProof(ctx, tx, claim)
  })
}

interface Details {
  contact: string
  username?: string
  googleSubject?: string | null
}

export type CreateOrganization = (ctx: Context, ownerId: Id<'user'>, name: string) => Promise<unknown>

export async function register(
  ctx: Context,
  details: Details & { password: string; organizationName?: string; proof?: string },
  createOrganization: CreateOrganization,
): Promise<User> {
  const { contact, username, organizationName } = details
  if (username && isReserved(username)) throw new Refusal('username_taken').at('username')
  const passwordHash = await hashNewPassword(details.password)
  return ctx.db.transact(async (tx) => {
    const { googleSubject } = await spendProof(ctx, tx, { contact, purpose: 'register' }, details.proof)
    const user = await createAccount({ ...ctx, db: tx }, { contact, username, googleSubject }, passwordHash)
    if (organizationName) await createOrganization({ ...ctx, db: tx }, user.id, organizationName)
    return user
  })
}

/** Whom a sign-in code logs in. With `orRegister`, a new contact gets an account that has no username or password. */
export function redeemLoginCode(
  ctx: Context,
  { contact, otp, orRegister }: { contact: string; otp: string; orRegister: boolean },
): Promise<User> {
  return redeemCode(ctx, { contact, purpose: 'login' }, otp, async (tx) => {
    if (!orRegister) return ownerOf(tx, contact)
    const known = await findUser(tx, contact)
    return known ?? createAccount({ ...ctx, db: tx }, { contact }, null)
  })
}

export async function createAccount(ctx: Context, details: Details, passwordHash: string | null): Promise<User> {
  const { contact, username, googleSubject } = details
  const assembleId = Array.from({ length: 8 }, () => ID_ALPHABET[randomInt(ID_ALPHABET.length)]).join('')
  const names = { [contactColumn(contact)]: contact, ...(username ? usernameColumns(username) : { searchName: '' }) }
  const [user] = await ctx.db
    .insert(users)
    .values({ assembleId, googleSubject, passwordHash, ...names, createdAt: ctx.clock() })
    .onConflictDoNothing()
    .returning()
  if (user) return user
  // Something was taken. A random id that was is simply drawn again.
  const idTaken = await ctx.db.$count(users, eq(users.assembleId, assembleId))
  if (idTaken) return createAccount(ctx, details, passwordHash)
  if (!username || (await findUser(ctx.db, contact))) throw contactTaken(contact)
  if (await findUser(ctx.db, username)) throw new Refusal('username_taken').at('username')
  throw contactTaken(contact)
}
