import { randomBytes, randomInt } from 'node:crypto'
import { and, eq, gt, lt, sql } from 'drizzle-orm'
import { CODE_LENGTH, RESEND_SECONDS } from '#contract/accounts.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { sameSecret } from '#platform/secrets.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { codes, proofs } from './tables.ts'

export const CODE_MINUTES = 10
export const PROOF_SECONDS = 30 * 60
const MOST_TRIES = 5
const SEND_LIMITS = [
  { name: 'code-wait', most: 1, seconds: RESEND_SECONDS },
  { name: 'codes-per-hour', most: 10, seconds: 3600 },
]

type Claim = Pick<typeof codes.$inferSelect, 'contact' | 'purpose'>

const digestOf = (ctx: Context, { contact, purpose }: Claim, code: string) =>
  ctx.secrets.digest('code', `${purpose} ${contact} ${code}`)

/** Makes a code, which replaces the contact's earlier one for that purpose. The caller sends it. */
export async function issueCode(ctx: Context, tx: Tx, claim: Claim): Promise<string> {
  const now = ctx.clock()
  for (const limit of SEND_LIMITS) await throttle(tx, limit, claim.contact, now)
  const code = String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0')
  const fresh = { digest: digestOf(ctx, claim, code), tries: 0, expiresAt: secondsAfter(now, CODE_MINUTES * 60) }
  await tx
    .insert(codes)
    .values({ ...claim, ...fresh })
    .onConflictDoUpdate({ target: [codes.contact, codes.purpose], set: fresh })
  return code
}

/** Uses up a correct code and returns the token that proves it. */
export async function redeemCode(ctx: Context, claim: Claim, code: string): Promise<string> {
  const now = ctx.clock()
  const ofClaim = and(eq(codes.contact, claim.contact), eq(codes.purpose, claim.purpose))
  // A wrong try must be committed, so the refusal is thrown outside the transaction.
  const token = await ctx.db.transact(async (tx) => {
    const [live] = await tx
      .update(codes)
      .set({ tries: sql`${codes.tries} + 1` })
      .where(and(ofClaim, gt(codes.expiresAt, now), lt(codes.tries, MOST_TRIES)))
      .returning()
    if (!live || !sameSecret(digestOf(ctx, claim, code), live.digest)) return undefined

    const token = randomBytes(32).toString('base64url')
    await tx.delete(codes).where(ofClaim)
    await tx
      .insert(proofs)
      .values({ ...claim, digest: ctx.secrets.digest('proof', token), expiresAt: secondsAfter(now, PROOF_SECONDS) })
    return token
  })
  if (!token) throw new Refusal('invalid_code').at('otp')
  return token
}

/** If the rest of `tx` fails, the proof is good again: a taken username does not cost the player a new code. */
export async function spendProof(ctx: Context, tx: Tx, claim: Claim, token = ''): Promise<void> {
  const spent = await tx
    .delete(proofs)
    .where(
      and(
        eq(proofs.digest, ctx.secrets.digest('proof', token)),
        eq(proofs.contact, claim.contact),
        eq(proofs.purpose, claim.purpose),
        gt(proofs.expiresAt, ctx.clock()),
      ),
    )
    .returning()
  if (spent.length === 0) throw new Refusal('proof_missing')
}
