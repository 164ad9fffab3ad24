import { and, eq, gt, isNotNull } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { connectDiscord, discordStateOf, queueOpening } from '#hosting/discord/index.ts'
import { getOrganization, logChange, organizations } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'

export async function sharingOf(db: Db, id: Id<'organization'>): Promise<Parsed<'GET /organizations/:id/sharing'>> {
  const organization = await getOrganization(db, id)
  const discordState = await discordStateOf(db, id)
  return { ...organization, ...discordState }
}

export function changeSharing(
  ctx: Context,
  id: Id<'organization'>,
  { discordWebhook, ...look }: Parsed<'PUT /organizations/:id/sharing', 'body'>,
  language: string,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    // Also when the look stays, since the row's lock puts two changes of the webhook in order.
    const { colour, design } = await getOrganization(tx, id)
    await tx
      .update(organizations)
      .set({ colour, design, ...look })
      .where(eq(organizations.id, id))
    if (discordWebhook === undefined)
      return logChange(ctx, tx, { organizationId: id }, msg('Changed the look of share images'))
    await logChange(
      ctx,
      tx,
      { organizationId: id },
      discordWebhook ? msg('Connected Discord') : msg('Disconnected Discord'),
    )
    await connectDiscord(ctx, tx, id, discordWebhook, language)
    const coming = and(
      eq(tournaments.organizationId, id),
      isNotNull(tournaments.publishedAt),
      gt(tournaments.registrationOpensAt, ctx.clock()),
    )
    const unopened = await tx.select().from(tournaments).where(coming)
    for (const tournament of unopened) await queueOpening(ctx, tx, tournament)
  })
}
