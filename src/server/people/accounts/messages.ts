import { CODE_MINUTES, type Purpose } from '#contract/accounts.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type Mail, sendMail } from '#platform/mail.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { User } from './queries.ts'

type Letter = Omit<Mail, 'to'>

const USES: Record<Purpose, Words> = {
  register: msg('Use it to register.'),
  login: msg('Use it to log in.'),
  password: msg('Use it to reset your password.'),
  username: msg('Use it to recover your username.'),
  contact: msg('Use it to add this address to your account.'),
  confirm: msg('Use it to confirm a change to your account, in place of a password.'),
  google: msg('Use it to let a Google account log you in to Assemble.'),
}

export const codeMail = (purpose: Purpose, code: string): Letter => ({
  code,
  subject: msg('Your Assemble code'),
  text: msg(
    'Your code is {code}. {use} It works once, for {minutes} minutes.\n\nNever share it: no organizer or admin needs it. If you did not ask for it, ignore this mail.',
    { code, use: USES[purpose], minutes: CODE_MINUTES },
  ),
})

export const KNOWN_ADDRESS_MAIL: Letter = {
  subject: msg('You already have an Assemble account'),
  text: msg(
    'Someone asked to register this address, which already has an account. If it was you, log in with this address: by a sign-in code, or by your password if you have one.\n\nIf it was not you, there is nothing to do.',
  ),
}

export const UNKNOWN_ADDRESS_MAIL: Letter = {
  subject: msg('This address has no Assemble account'),
  text: msg(
    'Someone asked for a code for this address, which has no account. If it was you, try the other email or phone that you may have used, or register.\n\nIf it was not you, there is nothing to do.',
  ),
}

export const DELETED_MAIL: Letter = {
  subject: msg('Your Assemble account was deleted'),
  text: msg(
    'Your profile and your ways to log in are gone. Past results and payment records stay, without your name.\n\nYou can register with this address again.',
  ),
}

export const usernameMail = (loginName: string): Letter => ({
  subject: msg('Your Assemble username'),
  text: msg('You log in to Assemble as {loginName}', { loginName }),
})

/** Tells the owner of a change that would matter if someone else had made it. */
export async function warnOwner(ctx: Context, tx: Tx, { email }: User, subject: Words): Promise<void> {
  const text = msg(
    '{subject}.\n\nIf it was not you, reset your password with Forgot Credentials, which signs out every device. Then check your phone number in the Account Center.',
    { subject },
  )
  if (email) await ctx.jobs.enqueue(tx, sendMail, { to: email, subject, text })
}
