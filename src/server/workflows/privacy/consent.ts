import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { micromark } from 'micromark'
import { Refusal } from '#contract/refusals.ts'
import { getProfile, updateProfile } from '#people/profiles/index.ts'
import { type Config, SetupError } from '#platform/config.ts'
import { type Context, oncePerSite } from '#platform/context.ts'
import { packagePath } from '#platform/package.ts'
import { isMinor } from '#rules/ages.ts'
import type { Id } from '#rules/ids.ts'
import { consents } from './tables.ts'

/** The operator's documents, or else ours. HTML in them is shown as text. */
function readDocuments({ legalDir }: Config) {
  function read(name: string): string {
    const file = join(legalDir ?? packagePath('assets/legal'), `${name}.md`)
    if (!existsSync(file)) throw new SetupError(`LEGAL_DIR must hold ${name}.md. There is no ${file}`)
    return readFileSync(file, 'utf8')
  }
  const terms = read('terms')
  const privacy = read('privacy')
  const version = createHash('sha256').update(terms).update(privacy).digest('hex').slice(0, 16)
  return { terms: micromark(terms), privacy: micromark(privacy), version }
}

export const documentsOf = oncePerSite(({ config }) => readDocuments(config))

/** For a sign-in, whose sentence about the terms includes the guardian's agreement for someone under 18. */
export async function acceptTerms(ctx: Context, userId: Id<'user'>): Promise<void> {
  const profile = await getProfile(ctx.db, userId)
  await recordConsent(ctx, { userId, guardianAgrees: isMinor(profile), version: documentsOf(ctx).version })
}

/** Giving the same consent again keeps its first date. */
export function recordConsent(ctx: Context, consent: Omit<typeof consents.$inferInsert, 'givenAt'>): Promise<void> {
  const givenAt = ctx.clock()
  return ctx.db.transact(async (tx) => {
    const profile = await getProfile(tx, consent.userId)
    if (isMinor(profile) && !consent.guardianAgrees) throw new Refusal('guardian_needed').at('guardianAgrees')
    const added = await tx
      .insert(consents)
      .values({ ...consent, givenAt })
      .onConflictDoNothing()
      .returning()
    if (added.length > 0) await updateProfile(tx, consent.userId, { consentedAt: givenAt })
  })
}
