import Bowser from 'bowser'
import { and, desc, eq, gt } from 'drizzle-orm'
import type { Context } from '#platform/context.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import type { Caller } from './sessions.ts'
import { sessions } from './tables.ts'

function deviceName(browser?: string, system?: string): Words {
  if (browser && system) return msg('{browser} on {system}', { browser, system })
  return browser || system || msg('Unknown device')
}

/** A session is active when it renews its token, which a page in use does every 15 minutes. */
export async function devicesOf({ db, clock }: Context, { userId, sessionId }: Caller) {
  const rows = await db
    .select()
    .from(sessions)
    .where(and(eq(sessions.userId, userId), gt(sessions.expiresAt, clock())))
    .orderBy(desc(eq(sessions.id, sessionId)), desc(sessions.rotatedAt))
    .limit(100)
  return rows.map(({ id, userAgent, createdAt, rotatedAt }) => {
    const { browser, os, platform } = Bowser.parse(userAgent || 'none')
    return {
      _id: id,
      device: deviceName(browser.name, os.name),
      handheld: platform.type === 'mobile' || platform.type === 'tablet',
      current: id === sessionId,
      signedInAt: createdAt,
      activeAt: rotatedAt,
    }
  })
}

export async function signOutDevice({ db }: Context, userId: Id<'user'>, id: Id<'session'>): Promise<void> {
  const own = and(eq(sessions.id, id), eq(sessions.userId, userId))
  foundRow(await db.delete(sessions).where(own).returning(), 'device')
}
