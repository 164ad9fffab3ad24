import { eq } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { GoogleIdentity } from '#platform/google.ts'
import { warnOwner } from './messages.ts'
import { type User, updateUser } from './queries.ts'
import { users } from './tables.ts'

/** Who signed in at Google, and their account here if they have one. The first time, it is found by verified email. */
export async function identifyGoogleUser(ctx: Context, code: string): Promise<GoogleIdentity & { user?: User }> {
  if (!ctx.google) throw new Refusal('option_unavailable')
  const { subject, email } = await ctx.google(code)
  const user = await ctx.db.transact(async (tx) => {
    const [linked] = await tx.select().from(users).where(eq(users.googleSubject, subject))
    if (linked) return linked
    const [owner] = await tx.select().from(users).where(eq(users.email, email)).for('no key update')
    if (!owner || owner.googleSubject === subject) return owner
    if (owner.googleSubject) throw new Refusal('google_mismatch')
    await warnOwner(ctx, tx, owner, 'Google can now log you in to Assemble')
    return updateUser(tx, owner.id, { googleSubject: subject })
  })
  return { subject, email, user }
}
