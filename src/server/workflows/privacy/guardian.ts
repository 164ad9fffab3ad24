import { Refusal } from '#contract/refusals.ts'
import { languageOf, lockUser, nameOf } from '#people/accounts/index.ts'
import { notify } from '#people/notifications/index.ts'
import { getProfile, updateProfile } from '#people/profiles/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { type Mail, sendMail } from '#platform/mail.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'

const REQUESTS = { name: 'guardian', most: 5, seconds: 86_400 }
const LINK_DAYS = 7
const LINK_START = '/guardian?code='

interface Link {
  userId: Id<'user'>
  email: string
  expiresAt: number
}

/** One mailbox, however it is tagged after a plus. */
const mailbox = (email: string | null) => email?.replace(/\+.*@/, '@')

export function askGuardian(ctx: Context, userId: Id<'user'>, email: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const user = await lockUser(tx, userId)
    const profile = await getProfile(tx, userId)
    if (!profile.needsGuardian) throw new Refusal('no_guardian_needed')
    if (mailbox(email) === mailbox(user.email)) throw new Refusal('own_email').at('email')
    await throttle(tx, REQUESTS, userId, ctx.clock())
    await updateProfile(tx, userId, { guardianEmail: email })
    const link: Link = { userId, email, expiresAt: secondsAfter(ctx.clock(), LINK_DAYS * 86_400).getTime() }
    const code = Buffer.from(ctx.secrets.seal('guardian', link), 'base64').toString('base64url')
    await ctx.jobs.enqueue(tx, sendMail, {
      to: email,
      language: languageOf(user),
      subject: msg('A player under 18 asks for your permission'),
      text: msg(
        '{player} is under 18, named you as their parent or guardian, and would like to enter esports tournaments that charge an entry fee.\n\nThe link below lets you allow that within {days} days, and take it back at any time. If you do nothing, they can enter free tournaments only.',
        { player: nameOf(user), days: LINK_DAYS },
      ),
      path: LINK_START + code,
    })
  })
}

/** The player whom a link is about. A link that has been used does not expire, so that it can undo what it did. */
export async function wardOf({ secrets, clock }: Context, db: Db, code: string) {
  let link: Link
  try {
    link = secrets.open('guardian', code)
  } catch {
    throw new Refusal('guardian_link_dead')
  }
  const ward = await getProfile(db, link.userId)
  const confirmed = ward.guardianConfirmedAt !== null
  if (ward.guardianEmail !== link.email || (!confirmed && link.expiresAt <= clock().getTime())) {
    throw new Refusal('guardian_link_dead')
  }
  return { userId: link.userId, name: nameOf(ward), confirmed }
}

/** Whether a mail carries a guardian's link that has been replaced or has run out. */
export async function carriesDeadGuardianLink(ctx: Context, { path }: Mail): Promise<boolean> {
  if (!path?.startsWith(LINK_START)) return false
  try {
    await wardOf(ctx, ctx.db, path.slice(LINK_START.length))
    return false
  } catch (error) {
    if (error instanceof Refusal) return true
    throw error
  }
}

export function answerAsGuardian(ctx: Context, code: string, allow: boolean): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const { userId, confirmed } = await wardOf(ctx, tx, code)
    if (confirmed === allow) return
    await updateProfile(tx, userId, { guardianConfirmedAt: allow ? ctx.clock() : null })
    const text = allow
      ? msg('Your guardian now allows you to enter paid tournaments')
      : msg('Your guardian no longer allows you to enter paid tournaments')
    await notify(ctx, tx, [userId], { kind: 'entry', text, path: '/HomePage' })
  })
}
