import { desc, eq, lt } from 'drizzle-orm'
import { type User, users } from '#people/accounts/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { type Paging, pageOf } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { inEnglish } from '#rules/reader.ts'
import { operatorLog } from './tables.ts'

export const operatorName = (user: User) => user.username ?? user.email ?? user.assembleId

/** Does something as an operator, and logs the sentence that it answers. Both happen, or neither. */
export function logAsOperator(ctx: Context, operatorId: Id<'user'> | null, action: (tx: Tx) => Promise<Words>) {
  return ctx.db.transact(async (tx) => {
    const words = await action(tx)
    await tx.insert(operatorLog).values({ operatorId, text: inEnglish(words), words, createdAt: ctx.clock() })
    return { message: words }
  })
}

export async function readLog(db: Db, { limit, cursor }: Paging) {
  const found = await db
    .select({ line: operatorLog, user: users })
    .from(operatorLog)
    .leftJoin(users, eq(users.id, operatorLog.operatorId))
    .where(cursor ? lt(operatorLog.id, cursor) : undefined)
    .orderBy(desc(operatorLog.id))
    .limit(limit + 1)
  const { rows, nextCursor } = pageOf(found, limit, ({ line }) => line.id)
  const actions = rows.map(({ line, user }) => ({
    ...line,
    _id: String(line.id),
    text: line.words ?? line.text,
    by: user ? operatorName(user) : msg('The command line'),
  }))
  return { actions, nextCursor }
}
