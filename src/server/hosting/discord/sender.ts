import type { SQL } from 'drizzle-orm'
import { and, desc, eq, exists, inArray, isNotNull, lte, notInArray, sql } from 'drizzle-orm'
import { notify } from '#people/notifications/index.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { type Message, type Outcome, postToDiscord } from '#platform/discord.ts'
import { readerIn } from '#platform/languages.ts'
import type { Task } from '#platform/scheduler.ts'
import { DISCORD_REFUSAL_TEXTS, type DiscordRefusal } from '#rules/discord.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'
import { staffIds } from '../organizations/index.ts'
import { hookOf } from './outbox.ts'
import { discordHooks, discordPosts } from './tables.ts'

type Hook = typeof discordHooks.$inferSelect
type Post = typeof discordPosts.$inferSelect
/** Gives nothing for a post that has lost its point, such as the opening of a cancelled tournament. */
export type ComposePost = (post: Post, reader: Reader) => Promise<Message | undefined>

/** A channel takes 30 posts a minute. */
const GAP_SECONDS = 2
/** After this long, another process takes over from one that has died in the middle of a post. */
const LEASE_SECONDS = 120
const LONGEST_REST_SECONDS = 600
const STALE_SECONDS = 6 * 3600

/** Sends each organization's posts one at a time. Organizations never wait for each other. */
export function createDiscordSender(ctx: Context, compose: ComposePost) {
  const { db, clock, log } = ctx
  const underWay = new Map<Id<'organization'>, Promise<void>>()
  const stopping = new AbortController()

  /** Gives the seconds to rest afterwards. */
  async function sendNext(hook: Hook): Promise<number> {
    const due = and(eq(discordPosts.organizationId, hook.organizationId), lte(discordPosts.dueAt, clock()))
    await db.delete(discordPosts).where(and(due, lte(discordPosts.dueAt, secondsAfter(clock(), -STALE_SECONDS))))
    // An opening is of use for seconds only, so it passes a queue of tables.
    const [post] = await db
      .select()
      .from(discordPosts)
      .where(due)
      .orderBy(desc(inArray(discordPosts.what, ['greeting', 'opening'])), discordPosts.id)
      .limit(1)
    if (!post || !hook.sealedPath) return 0
    const same = post.groupId
      ? and(eq(discordPosts.what, post.what), eq(discordPosts.groupId, post.groupId))
      : eq(discordPosts.id, post.id)
    const duplicates = await db.select({ id: discordPosts.id }).from(discordPosts).where(and(due, same))
    const reader = readerIn(hook.language)
    const message = await compose(post, reader)
    if (message) {
      const webhook = {
        path: ctx.secrets.open<string>('discord', hook.sealedPath),
        threadId: hook.threadId,
        threadName: reader.say(msg('Tournaments: slots and tables')),
      }
      const outcome = await postToDiscord(ctx, webhook, message, stopping.signal)
      if (outcome.is === 'too fast') return Math.min(outcome.seconds, STALE_SECONDS)
      await recordOutcome(hook, post, outcome)
    }
    const doneIds = duplicates.map(({ id }) => id)
    await db.delete(discordPosts).where(inArray(discordPosts.id, doneIds))
    return message ? GAP_SECONDS : 0
  }

  /** The organizer may have put in another webhook meanwhile. */
  const unchanged = ({ organizationId, sealedPath }: Hook) =>
    and(hookOf(organizationId), sql`${discordHooks.sealedPath} = ${sealedPath}`)

  async function recordOutcome(hook: Hook, { what }: Post, outcome: Outcome): Promise<void> {
    if (outcome.is === 'gone') await disconnectGoneHook(hook)
    if (outcome.is === 'refused') {
      log.warn({ organizationId: hook.organizationId, what, code: outcome.code }, 'Discord refused a post')
      await recordRefusal(hook, outcome.refusal)
    }
    if (outcome.is === 'sent' && (hook.refusal || outcome.startedThreadId)) {
      await db.update(discordHooks).set({ refusal: null, threadId: outcome.startedThreadId }).where(unchanged(hook))
    }
  }

  async function tellStaff(tx: Tx, { organizationId }: Hook, text: Words): Promise<void> {
    await notify(ctx, tx, await staffIds(tx, organizationId), { kind: 'staff', text, path: '/organize' })
  }

  /** The staff hear of it once, however many posts in a row meet it. */
  async function recordRefusal(hook: Hook, refusal: DiscordRefusal): Promise<void> {
    if (hook.refusal === refusal) return
    await db.transact(async (tx) => {
      const marked = await tx.update(discordHooks).set({ refusal }).where(unchanged(hook)).returning()
      if (marked.length > 0) await tellStaff(tx, hook, DISCORD_REFUSAL_TEXTS[refusal])
    })
  }

  function disconnectGoneHook(hook: Hook): Promise<void> {
    return db.transact(async (tx) => {
      const disconnected = await tx.update(discordHooks).set({ sealedPath: null }).where(unchanged(hook)).returning()
      if (disconnected.length === 0) return
      await tx.delete(discordPosts).where(eq(discordPosts.organizationId, hook.organizationId))
      const text = msg('Discord does not know your webhook, so nothing more is posted. Put in a new one under Sharing')
      await tellStaff(tx, hook, text)
    })
  }

  async function sendAndRecord(hook: Hook): Promise<void> {
    let seconds: number
    let failures = 0
    try {
      seconds = await sendNext(hook)
    } catch (err) {
      log.warn({ err, organizationId: hook.organizationId }, 'a Discord post failed')
      seconds = Math.min(GAP_SECONDS * 2 ** hook.failures, LONGEST_REST_SECONDS)
      failures = hook.failures + 1
    }
    await db
      .update(discordHooks)
      .set({ restsUntil: secondsAfter(clock(), seconds), failures })
      .where(unchanged(hook))
  }

  /** A condition on `discordHooks`. */
  function readyToPost(): SQL | undefined {
    const waiting = db
      .select({ id: discordPosts.id })
      .from(discordPosts)
      .where(and(eq(discordPosts.organizationId, discordHooks.organizationId), lte(discordPosts.dueAt, clock())))
    return and(
      isNotNull(discordHooks.sealedPath),
      lte(discordHooks.restsUntil, clock()),
      notInArray(discordHooks.organizationId, [...underWay.keys()]),
      exists(waiting),
    )
  }

  /** Does not wait for the posts, since one webhook may hang. */
  async function startPosts(): Promise<void> {
    const restsUntil = secondsAfter(clock(), LEASE_SECONDS)
    const claimed = await db.update(discordHooks).set({ restsUntil }).where(readyToPost()).returning()
    for (const hook of claimed) {
      const run = sendAndRecord(hook)
        .catch((err) => log.warn({ err }, 'a Discord post could not be recorded'))
        .finally(() => underWay.delete(hook.organizationId))
      underWay.set(hook.organizationId, run)
    }
  }

  const task: Task = {
    name: 'posting to Discord',
    due: () => db.select().from(discordHooks).where(readyToPost()),
    run: startPosts,
  }

  return {
    task,
    async stop(): Promise<void> {
      stopping.abort()
      await Promise.all(underWay.values())
    },
  }
}
