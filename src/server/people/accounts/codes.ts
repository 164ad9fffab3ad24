import { randomInt } from 'node:crypto'
import { and, eq, gt, lt, type SQL, sql } from 'drizzle-orm'
import { CODE_LENGTH, CODE_MINUTES, CODE_TRIES, type Purpose, RESEND_SECONDS } from '#contract/accounts.ts'
import { isEmail } from '#contract/contacts.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type Mail, sendMail } from '#platform/mail.ts'
import { sameSecret } from '#platform/secrets.ts'
import { codeInSms, queueSms, type Sms } from '#platform/sms.ts'
import { throttle, throttleAddress } from '#platform/throttle/throttle.ts'
import { codeMail, KNOWN_ADDRESS_MAIL, UNKNOWN_ADDRESS_MAIL } from './messages.ts'
import { findUser } from './queries.ts'
import { codes } from './tables.ts'

const CODES = { name: 'codes-per-hour', most: 10, seconds: 3600 }
const TEXTS_TO_A_PHONE = { name: 'texts-per-day', most: 20, seconds: 86_400 }
/** So that one machine cannot spend the whole site's day of messages in a minute. */
const TEXTS_FROM_AN_ADDRESS = { name: 'texts-per-address', most: 100, seconds: 3600 }
const FOR_NEW_CONTACTS: Purpose[] = ['register', 'contact']

/** An email address or a phone number, and what its owner wants to do. */
interface Claim {
  contact: string
  purpose: Purpose
}

interface CodeOptions {
  orRegister?: boolean
  /** The request's, for an address that has no account. */
  language?: string
}

const digestOf = (ctx: Context, { contact, purpose }: Claim, code: string) =>
  ctx.secrets.digest('code', `${purpose} ${contact} ${code}`)

/**
 * Does the same work whether or not the contact has an account. A mail says when there is nothing to use a code for.
 * A text message cannot, since its words are fixed, so a phone always gets its code and is told after giving it.
 */
export function sendCode(
  ctx: Context,
  claim: Claim,
  ip: string,
  { orRegister, language }: CodeOptions = {},
): Promise<void> {
  const { contact: to, purpose } = claim
  return ctx.db.transact(async (tx) => {
    const code = await issueCode(ctx, tx, claim)
    if (isEmail(to)) {
      const known = Boolean(await findUser(tx, to))
      const useless = FOR_NEW_CONTACTS.includes(purpose) ? known : !known && !orRegister
      const explanation = known ? KNOWN_ADDRESS_MAIL : UNKNOWN_ADDRESS_MAIL
      return ctx.jobs.enqueue(tx, sendMail, { to, language, ...(useless ? explanation : codeMail(purpose, code)) })
    }
    await throttle(tx, TEXTS_TO_A_PHONE, to, ctx.clock())
    await throttleAddress(ctx, tx, TEXTS_FROM_AN_ADDRESS, ip)
    await queueSms(ctx, tx, { to, template: 'code', value: code })
  })
}

/** Makes a code, which replaces the contact's earlier one for that purpose. */
async function issueCode(ctx: Context, tx: Tx, claim: Claim): Promise<string> {
  const now = ctx.clock()
  const wait = { name: 'code-wait', most: 1, seconds: RESEND_SECONDS[claim.purpose] }
  for (const limit of [wait, CODES]) await throttle(tx, limit, `${claim.purpose} ${claim.contact}`, now)
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0')
  const fresh = { digest: digestOf(ctx, claim, code), tries: 0, expiresAt: secondsAfter(now, CODE_MINUTES * 60) }
  await tx
    .insert(codes)
    .values({ ...claim, ...fresh })
    .onConflictDoUpdate({ target: [codes.contact, codes.purpose], set: fresh })
  return code
}

const isUsable = ({ clock }: Context) => and(gt(codes.expiresAt, clock()), lt(codes.tries, CODE_TRIES))

export async function hasUsableCode(ctx: Context, { contact, purpose }: Claim): Promise<boolean> {
  const count = await ctx.db.$count(codes, and(eq(codes.contact, contact), eq(codes.purpose, purpose), isUsable(ctx)))
  return count > 0
}

/** The same whatever was typed, or the guessing could go on. */
async function whyUnusable(tx: Tx, ofClaim?: SQL): Promise<Refusal> {
  const [dead] = await tx.select().from(codes).where(ofClaim)
  if (!dead) return new Refusal('invalid_code').at('otp')
  return new Refusal(dead.tries >= CODE_TRIES ? 'code_tried_out' : 'code_expired').at('otp')
}

/** Whether a mail or a text message carries a code that has been replaced or used, or has run out. */
export async function carriesDeadCode(ctx: Context, message: Mail | Sms): Promise<boolean> {
  const code = 'template' in message ? codeInSms(message) : message.code
  if (!code) return false
  const usable = await ctx.db
    .select()
    .from(codes)
    .where(and(eq(codes.contact, message.to), isUsable(ctx)))
  return !usable.some((row) => row.digest === digestOf(ctx, row, code))
}

/** Uses up a correct code, and does `onSuccess` in the same transaction. If that fails, the code is still good. */
export async function redeemCode<T>(ctx: Context, claim: Claim, code: string, onSuccess: (tx: Tx) => Promise<T>) {
  const ofClaim = and(eq(codes.contact, claim.contact), eq(codes.purpose, claim.purpose))
  // A wrong try must be committed, so the refusal is thrown outside the transaction.
  const outcome = await ctx.db.transact(async (tx) => {
    const [live] = await tx
      .update(codes)
      .set({ tries: sql`${codes.tries} + 1` })
      .where(and(ofClaim, isUsable(ctx)))
      .returning()
    if (!live) throw await whyUnusable(tx, ofClaim)
    if (!sameSecret(digestOf(ctx, claim, code), live.digest)) return undefined
    await tx.delete(codes).where(ofClaim)
    return { value: await onSuccess(tx) }
  })
  if (!outcome) throw new Refusal('invalid_code').at('otp')
  return outcome.value
}
