import { and, eq, or } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { alertOperators } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { PARTS_OF } from '#rules/moderation.ts'
import { findSubject, getSubject, type SubjectRef } from './sources.ts'
import { complaints } from './tables.ts'

const COMPLAINTS = { name: 'complaints', most: 20, seconds: 86_400 }
const QUEUE_PATH = '/operator?tab=reports'

export const aboutSubject = ({ kind, id }: SubjectRef) => and(eq(complaints.subjectId, id), eq(complaints.kind, kind))

/** Sent again, it keeps its place in the queue and takes the new note. Operators hear when the queue stops being empty. */
export function complain(
  ctx: Context,
  userId: Id<'user'>,
  ref: SubjectRef,
  { part, note }: Parsed<'POST /content/:kind/:id/complaints', 'body'>,
): Promise<void> {
  return ctx.db.transact(async (tx) => {
    if (!PARTS_OF[ref.kind].includes(part)) throw notFound(part).at('part')
    const earlier = and(aboutSubject(ref), eq(complaints.part, part), eq(complaints.userId, userId))
    if ((await tx.$count(complaints, earlier)) > 0) {
      if (note) await tx.update(complaints).set({ note }).where(earlier)
      return
    }
    await throttle(tx, COMPLAINTS, userId, ctx.clock())
    await getSubject(tx, ref)
    const [waiting] = await tx.select({ id: complaints.id }).from(complaints).limit(1)
    await tx
      .insert(complaints)
      .values({ userId, kind: ref.kind, subjectId: ref.id, part, note: note ?? '', createdAt: ctx.clock() })
      .onConflictDoNothing()
    if (waiting) return
    await alertOperators(
      ctx,
      tx,
      msg('A report waits for you'),
      msg('Someone has reported a name, a picture or a text'),
      QUEUE_PATH,
    )
  })
}

export async function dismissComplaints(tx: Tx, ref: SubjectRef): Promise<Words> {
  const dismissed = await tx.delete(complaints).where(aboutSubject(ref)).returning({ id: complaints.id })
  if (dismissed.length === 0) throw new Refusal('content_gone')
  const subject = await findSubject(tx, ref)
  const name = subject?.loggedAs ?? subject?.title ?? msg('something that was deleted')
  return msg('Dismissed {count, plural, one {# report} other {# reports}} of {name}', { count: dismissed.length, name })
}

export function complaintsBy(db: Db, userId: Id<'user'>) {
  return db.select().from(complaints).where(eq(complaints.userId, userId)).orderBy(complaints.id)
}

/** Those that the player sent, and those about them. */
export async function eraseComplaints(db: Db, userId: Id<'user'>): Promise<void> {
  await db.delete(complaints).where(or(eq(complaints.userId, userId), aboutSubject({ kind: 'player', id: userId })))
}
