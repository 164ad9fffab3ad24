import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { sendMail } from '#platform/mail.ts'
import { languageOf } from './language.ts'
import { DELETED_MAIL } from './messages.ts'
import { type User, updateUser } from './queries.ts'
import { revokeAccess } from './recovery.ts'

/** Empties the account's row, which frees its email, phone and username. */
export async function eraseUser(ctx: Context, tx: Tx, user: User): Promise<void> {
  await revokeAccess(tx, user)
  await updateUser(tx, user.id, {
    email: null,
    verifiedPhone: null,
    googleSubject: null,
    passwordHash: null,
    isOperator: false,
    username: null,
    usernameKey: null,
    searchName: '',
    fullName: null,
    avatarUrl: null,
    chosenLanguage: null,
    browserLanguage: null,
    assembleId: user.id,
    deletedAt: ctx.clock(),
  })
  if (user.email) await ctx.jobs.enqueue(tx, sendMail, { to: user.email, language: languageOf(user), ...DELETED_MAIL })
}
