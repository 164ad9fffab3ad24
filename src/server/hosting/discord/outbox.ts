import { and, eq, gt, isNotNull } from 'drizzle-orm'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { discordHooks, discordPosts } from './tables.ts'

/** Nothing is posted of an unlisted one, since every post carries its link to the whole server. */
type Hosted = { id: Id<'tournament'>; organizationId: Id<'organization'>; unlisted: boolean }

export const hookOf = (id: Id<'organization'>) => eq(discordHooks.organizationId, id)

export async function discordStateOf(db: Db, id: Id<'organization'>) {
  const [hook] = await db.select().from(discordHooks).where(hookOf(id))
  if (!hook) return { discord: 'off' } as const
  if (!hook.sealedPath) return { discord: 'gone' } as const
  if (hook.failures > 0) return { discord: 'failing' } as const
  if (hook.refusal) return { discord: 'failing', discordRefusal: hook.refusal } as const
  return { discord: 'on' } as const
}

/** Null disconnects. What waited for the earlier webhook is dropped. */
export async function connectDiscord(
  ctx: Context,
  tx: Tx,
  organizationId: Id<'organization'>,
  path: string | null,
  language: string,
): Promise<void> {
  await tx.delete(discordHooks).where(hookOf(organizationId))
  if (!path) return
  await tx
    .insert(discordHooks)
    .values({ organizationId, sealedPath: ctx.secrets.seal('discord', path), language, restsUntil: ctx.clock() })
  await tx.insert(discordPosts).values({ organizationId, what: 'greeting', dueAt: ctx.clock() })
}

/** The lock keeps the webhook from being removed before the posts are in. */
async function isConnected(tx: Tx, id: Id<'organization'>): Promise<boolean> {
  const hooks = await tx
    .select()
    .from(discordHooks)
    .where(and(hookOf(id), isNotNull(discordHooks.sealedPath)))
    .for('key share')
  return hooks.length > 0
}

/** Duels end one by one, so their news waits this long for more. */
const GATHER_SECONDS = { slots: 60, table: 300 }
/** A post that is due sooner than this may be read before the change is committed. */
const COMMIT_SECONDS = 10
/** More groups than this get one post between them. */
const MOST_GROUP_POSTS = 8

/** Adds only what no waiting post will say. Needs the tournament's lock. */
async function gatherPosts(
  ctx: Context,
  tx: Tx,
  { id: tournamentId, organizationId }: Hosted,
  what: keyof typeof GATHER_SECONDS,
  groupIds: (Id<'group'> | null)[],
): Promise<void> {
  const now = ctx.clock()
  const alike = and(
    eq(discordPosts.organizationId, organizationId),
    eq(discordPosts.tournamentId, tournamentId),
    eq(discordPosts.what, what),
    gt(discordPosts.dueAt, secondsAfter(now, COMMIT_SECONDS)),
  )
  const waiting = await tx.select().from(discordPosts).where(alike)
  const uncovered = groupIds.filter((groupId) => !waiting.some((post) => !post.groupId || post.groupId === groupId))
  if (uncovered.length === 0) return
  const post = { organizationId, what, tournamentId, dueAt: secondsAfter(now, GATHER_SECONDS[what]) }
  if (waiting.length + uncovered.length <= MOST_GROUP_POSTS) {
    await tx.insert(discordPosts).values(uncovered.map((groupId) => ({ ...post, groupId })))
    return
  }
  await tx.delete(discordPosts).where(alike)
  await tx.insert(discordPosts).values(post)
}

export async function queuePosts(
  ctx: Context,
  tx: Tx,
  tournament: Hosted & { headToHead: boolean },
  what: 'slots' | 'table' | 'cancellation' | 'reopening',
  groupIds: (Id<'group'> | null)[] = [null],
): Promise<void> {
  const { id: tournamentId, organizationId, unlisted, headToHead } = tournament
  if (unlisted || !(await isConnected(tx, organizationId))) return
  if (headToHead && (what === 'slots' || what === 'table')) return gatherPosts(ctx, tx, tournament, what, groupIds)
  for (const batch of inBatches(groupIds)) {
    await tx
      .insert(discordPosts)
      .values(batch.map((groupId) => ({ organizationId, what, tournamentId, groupId, dueAt: ctx.clock() })))
  }
}

/** Queues the post for the moment that registration opens. It replaces one that was queued for another time. */
export async function queueOpening(
  ctx: Context,
  tx: Tx,
  { id: tournamentId, organizationId, unlisted, registrationOpensAt }: Hosted & { registrationOpensAt: Date },
): Promise<void> {
  if (unlisted || !(await isConnected(tx, organizationId))) return
  const dueAt = registrationOpensAt > ctx.clock() ? registrationOpensAt : ctx.clock()
  await tx
    .delete(discordPosts)
    .where(
      and(
        eq(discordPosts.organizationId, organizationId),
        eq(discordPosts.tournamentId, tournamentId),
        eq(discordPosts.what, 'opening'),
      ),
    )
  await tx.insert(discordPosts).values({ organizationId, what: 'opening', tournamentId, dueAt })
}

export async function queueAmendment(ctx: Context, tx: Tx, tournament: Hosted, amendmentId: number): Promise<void> {
  const { id: tournamentId, organizationId, unlisted } = tournament
  if (unlisted || !(await isConnected(tx, organizationId))) return
  await tx
    .insert(discordPosts)
    .values({ organizationId, what: 'amendment', tournamentId, amendmentId, dueAt: ctx.clock() })
}

/** Drops all that was still to be posted of a tournament. */
export async function dropPosts(tx: Tx, { id, organizationId }: Hosted): Promise<void> {
  await tx
    .delete(discordPosts)
    .where(and(eq(discordPosts.organizationId, organizationId), eq(discordPosts.tournamentId, id)))
}
