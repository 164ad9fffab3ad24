import { and, eq, isNull } from 'drizzle-orm'
import { MOST_API_KEYS } from '#contract/api-keys.ts'
import type { Parsed } from '#contract/calls.ts'
import { Refusal } from '#contract/refusals.ts'
import { createKeyUser, lockUser } from '#people/accounts/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { apiKeysPath } from '#rules/paths.ts'
import { apiKeys, lockOrganization, logChange, membersOf, requireRole, staffName } from '../organizations/index.ts'
import { digestOf, newSecret } from './secret.ts'

const KEYS_MADE = { name: 'api keys', most: 50, seconds: 86_400 }

interface Order extends Parsed<'POST /organizations/:id/api-keys', 'body'> {
  organizationId: Id<'organization'>
  makerId: Id<'user'>
}

/**
 * `answerOnce` would store the answer, and so the secret. Here a request that comes again with its `Idempotency-Key`
 * gives the key that it made a new secret, in place of the one that was lost on the way.
 */
async function replaceLostSecret(tx: Tx, request: string, digest: string) {
  const neverArrived = and(eq(apiKeys.request, request), isNull(apiKeys.lastUsedAt))
  const [key] = await tx.update(apiKeys).set({ digest }).where(neverArrived).returning()
  return key
}

export function makeKey(
  ctx: Context,
  order: Order,
  idempotencyKey?: string | string[],
): Promise<Parsed<'POST /organizations/:id/api-keys'>> {
  const { organizationId, makerId, name, role } = order
  const secret = newSecret()
  const digest = digestOf(secret)
  const request = idempotencyKey ? ctx.secrets.digest('request', JSON.stringify([idempotencyKey, order])) : null

  return ctx.db.transact(async (tx) => {
    const maker = await lockUser(tx, makerId)
    const organization = await lockOrganization(tx, organizationId)
    // Again under the lock, or a key could be made just behind its maker's removal.
    await requireRole(tx, organizationId, makerId)
    const earlier = request && (await replaceLostSecret(tx, request, digest))
    if (earlier) return { ...earlier, _id: earlier.id, name, key: secret }

    const held = await tx.$count(apiKeys, eq(apiKeys.organizationId, organizationId))
    if (held >= MOST_API_KEYS) throw new Refusal('too_many_keys', { most: MOST_API_KEYS })
    const createdAt = ctx.clock()
    await throttle(tx, KEYS_MADE, makerId, createdAt)
    const userId = await createKeyUser(tx, name, createdAt)
    const saved = await tx
      .insert(apiKeys)
      .values({ organizationId, userId, makerId, role, digest, request, createdAt })
      .returning()
    const line = msg('Made the API key “{name}”, which acts as {role, select, admin {an admin} other {a referee}}', {
      name,
      role,
    })
    await logChange(ctx, tx, { organizationId }, line)

    // The maker too, since a key that a thief makes from their account would outlast a new password.
    const members = await membersOf(tx, organizationId)
    const told = members.filter((member) => member.role === 'owner' || member.userId === makerId)
    const toldIds = told.map((member) => member.userId)
    await notify(ctx, tx, toldIds, {
      kind: 'staff',
      subject: msg('{organization} has a new API key', { organization: organization.name }),
      text: msg('{maker} made the API key “{name}” for {organization}. End it if you did not expect this', {
        maker: staffName(maker),
        name,
        organization: organization.name,
      }),
      path: apiKeysPath(organizationId),
      aboutId: makerId,
    })
    return { _id: onlyRow(saved).id, name, role, createdAt, key: secret }
  })
}
