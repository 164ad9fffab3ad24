import { and, eq, isNull } from 'drizzle-orm'
import { isEmail } from '#contract/contacts.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { foldName, plainName } from '#rules/names.ts'
import { readPhone } from '#rules/phones.ts'
import { users } from './tables.ts'

export type User = typeof users.$inferSelect

/** The columns that one person may see of another. */
export const publicPlayer = {
  _id: users.id,
  assembleId: users.assembleId,
  username: users.username,
  fullName: users.fullName,
  avatarUrl: users.avatarUrl,
}

const notDeleted = (id: Id<'user'>) => and(eq(users.id, id), isNull(users.deletedAt))

/** A condition on `users`. A suspended account is kept out of others' sight, with what it has posted or asked. */
export const notSuspended = isNull(users.suspendedBecause)

/** What to call a player in a sentence. */
export const nameOf = ({ username }: Pick<User, 'username'>) => username ?? msg('A player')

export async function getUser(db: Db, id: Id<'user'>): Promise<User> {
  return foundRow(await db.select().from(users).where(notDeleted(id)), 'player')
}

export async function lockUser(tx: Tx, id: Id<'user'>): Promise<User> {
  return foundRow(await tx.select().from(users).where(notDeleted(id)).for('no key update'), 'player')
}

export async function updateUser(db: Db, id: Id<'user'>, changes: Partial<User>): Promise<User> {
  return foundRow(await db.update(users).set(changes).where(notDeleted(id)).returning(), 'player')
}

/** People write a username as @name, though none has an @ in it. */
export const withoutLeadingAt = (name: string) => name.replace(/^@\s*(?=[^@]+$)/, '')

/** A username, email or phone in the one spelling under which it is stored. */
export function loginKey(typed: string): string {
  const name = withoutLeadingAt(plainName(typed))
  return readPhone(name) ?? name
}

export const contactColumn = (contact: string) => (isEmail(contact) ? 'email' : 'verifiedPhone')
export const contactTaken = (contact: string) => new Refusal(isEmail(contact) ? 'email_taken' : 'phone_taken')

export function usernameColumns(username: string) {
  return { username, usernameKey: plainName(username), searchName: foldName(username) }
}

/** By username, email or verified phone. A username cannot read as either of the others. */
export async function findUser(db: Db, name: string): Promise<User | undefined> {
  const key = loginKey(name)
  const column = isEmail(key) || readPhone(key) ? contactColumn(key) : 'usernameKey'
  const [user] = await db.select().from(users).where(eq(users[column], key))
  return user
}

/** By Assemble UID or username, and never by a contact. The UID goes first, since anyone can take that as a username. */
export async function findByPublicName(db: Db, typed: string): Promise<User | undefined> {
  const name = withoutLeadingAt(typed)
  const [identified] = await db.select().from(users).where(eq(users.assembleId, name.toUpperCase()))
  if (identified && !identified.deletedAt) return identified
  const user = await findUser(db, name)
  return user?.usernameKey === plainName(name) ? user : undefined
}

/** Its refusal tells that there is no account, so it is only for someone who has proved the contact. */
export async function ownerOf(db: Db, contact: string): Promise<User> {
  const user = await findUser(db, contact)
  if (!user) throw new Refusal('no_account')
  return user
}
