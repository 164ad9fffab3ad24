import { desc, eq } from 'drizzle-orm'
import { readPhone } from '#rules/phones.ts'
import type { Context } from '../context.ts'
import type { Db } from '../db/db.ts'
import { inboxMessages } from './tables.ts'

type Message = Omit<typeof inboxMessages.$inferInsert, 'sentAt'>

/** In local mode, keeps a copy of a message. Its id is its job's, so a retry adds no second one. */
export async function keepInInbox({ config, db, clock }: Context, message: Message): Promise<void> {
  if (!config.local) return
  await db
    .insert(inboxMessages)
    .values({ ...message, sentAt: clock() })
    .onConflictDoNothing()
}

export function readInbox(db: Db, to?: string) {
  return db
    .select()
    .from(inboxMessages)
    .where(to ? eq(inboxMessages.to, readPhone(to) ?? to.toLowerCase()) : undefined)
    .orderBy(desc(inboxMessages.sentAt), desc(inboxMessages.sequence))
    .limit(100)
}
