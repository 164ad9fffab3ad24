import { and, eq, type SQL } from 'drizzle-orm'
import { boardPosts } from '#people/squad-board/index.ts'
import type { Db } from '#platform/db/db.ts'
import { msg } from '#rules/messages.ts'
import type { Field } from './subject.ts'

/** Of the board posts that meet a condition. */
export async function postFields(db: Db, which: SQL): Promise<Field[]> {
  const posts = await db.select().from(boardPosts).where(which).orderBy(boardPosts.game)
  return posts.map(({ game, note }) => ({
    part: 'post',
    label: msg('board post'),
    value: note,
    remove: (_ctx, tx) => tx.delete(boardPosts).where(and(which, eq(boardPosts.game, game))),
  }))
}
