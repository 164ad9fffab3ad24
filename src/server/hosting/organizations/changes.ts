import { and, desc, eq, lt } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { type User, users } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'
import { changes } from './tables.ts'

/** A tournament, or an organization alone. */
interface Subject {
  organizationId: Id<'organization'>
  id?: Id<'tournament'>
}

/** An organizer needs no username. */
export function staffName(user: User): Words {
  if (user.keyName) return msg('API key “{name}”', { name: user.keyName })
  return user.deletedAt ? msg('A deleted account') : (user.username ?? user.email ?? user.assembleId)
}

/** Logs what `ctx.actorId` did, in the transaction that does it. */
export async function logChange(
  ctx: Context,
  tx: Tx,
  subject: Subject,
  words: Words,
  aboutId?: Id<'user'> | null,
): Promise<void> {
  const { organizationId, id: tournamentId } = subject
  await tx.insert(changes).values({
    organizationId,
    tournamentId,
    actorId: ctx.actorId,
    text: inEnglish(words),
    words,
    aboutId,
    createdAt: ctx.clock(),
  })
}

export async function readChanges(
  db: Db,
  id: Id<'organization'>,
  query: Parsed<'GET /organizations/:id/changes', 'query'>,
) {
  const { tournamentId, limit, cursor } = query
  const found = await db
    .select({ line: changes, user: users })
    .from(changes)
    .leftJoin(users, eq(users.id, changes.actorId))
    .where(
      and(
        eq(changes.organizationId, id),
        tournamentId ? eq(changes.tournamentId, tournamentId) : undefined,
        cursor ? lt(changes.id, cursor) : undefined,
      ),
    )
    .orderBy(desc(changes.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, ({ line }) => line.id)
  return {
    nextCursor,
    actions: rows.map(({ line, user }) => ({
      ...line,
      _id: String(line.id),
      text: line.words ?? line.text,
      by: user ? staffName(user) : 'Assemble',
    })),
  }
}

export async function eraseFromChanges(db: Db, userId: Id<'user'>): Promise<void> {
  const words = msg('Made a change that named an account which is now deleted')
  const blank = { text: inEnglish(words), words, aboutId: null }
  await db.update(changes).set(blank).where(eq(changes.aboutId, userId))
}
