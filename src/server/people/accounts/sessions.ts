import { and, eq, gt, ne } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type Context, oncePerSite, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { inList, prepared } from '#platform/db/prepared.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { sameSecret } from '#platform/secrets.ts'
import { batchedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { liveToken, signAccessToken } from './access-tokens.ts'
import { getUser, lockUser, type User } from './queries.ts'
import { sessions } from './tables.ts'

export const SESSION_SECONDS = 30 * 86_400
/** For this long after a rotation the cookie before it still works, so that tabs refreshing together all stay in. */
const GRACE_SECONDS = 30

type Session = typeof sessions.$inferSelect

export interface Caller {
  userId: Id<'user'>
  sessionId: Id<'session'>
  signedInAt: Date
}

export type Tokens = ReturnType<typeof tokensFor>

const alive = (id: Id<'session'>, now: Date) => and(eq(sessions.id, id), gt(sessions.expiresAt, now))
const refreshTokenOf = (ctx: Context, id: string, generation: number) =>
  `${id}.${generation}.${ctx.secrets.digest('refresh', `${id}.${generation}`)}`

function tokensFor(ctx: Context, user: User, session: Session) {
  const identity = { _id: user.id, username: user.username, assembleId: user.assembleId }
  const accessToken = signAccessToken(ctx, user.id, session.id, identity)
  const refreshToken = refreshTokenOf(ctx, session.id, session.generation)
  return { accessToken, refreshToken, keepSignedIn: session.keepSignedIn, user: identity }
}

export async function startSession(ctx: Context, user: User, device: Pick<Session, 'keepSignedIn' | 'userAgent'>) {
  const now = ctx.clock()
  const times = { createdAt: now, rotatedAt: now, expiresAt: secondsAfter(now, SESSION_SECONDS) }
  const session = await ctx.db.transact(async (tx) => {
    const { passwordHash, suspendedBecause: reason } = await lockUser(tx, user.id)
    // A password that was right a moment ago must not get in behind the change that signs everyone out.
    if (passwordHash !== user.passwordHash) throw new Refusal('wrong_password')
    if (reason) throw new Refusal('account_suspended', { reason })
    return tx
      .insert(sessions)
      .values({ userId: user.id, ...device, ...times })
      .returning()
  })
  return tokensFor(ctx, user, onlyRow(session))
}

export async function refreshSession(ctx: Context, refreshToken = ''): Promise<Tokens> {
  const [id = '', generationText] = refreshToken.split('.')
  const generation = Number(generationText)
  if (!sameSecret(refreshToken, refreshTokenOf(ctx, id, generation))) throw new Refusal('session_expired')

  const now = ctx.clock()
  const session = await ctx.db.transact(async (tx) => {
    const [current] = await tx.select().from(sessions).where(alive(id, now)).for('update')
    if (!current) return undefined
    const inGrace = current.generation > 0 && now < secondsAfter(current.rotatedAt, GRACE_SECONDS)
    if (inGrace && generation >= current.generation - 1) return current
    if (generation !== current.generation) {
      // An old cookie that is used again may have been stolen, so the whole session ends.
      await endSession({ ...ctx, db: tx }, id)
      return undefined
    }

    const rotated = { generation: generation + 1, rotatedAt: now, expiresAt: secondsAfter(now, SESSION_SECONDS) }
    return onlyRow(await tx.update(sessions).set(rotated).where(eq(sessions.id, id)).returning())
  })
  if (!session) throw new Refusal('session_expired')
  const user = await getUser(ctx.db, session.userId)
  return tokensFor(ctx, user, session)
}

export async function endSession(ctx: Context, id: Id<'session'>): Promise<void> {
  await ctx.db.delete(sessions).where(eq(sessions.id, id))
}

export async function endOtherSessions(db: Db, userId: Id<'user'>, kept?: Id<'session'>): Promise<void> {
  await db.delete(sessions).where(and(eq(sessions.userId, userId), kept ? ne(sessions.id, kept) : undefined))
}

/** The session is looked up on each call, which is what makes a token die at logout. */
export async function callerOf(ctx: Context, accessToken: string): Promise<Caller> {
  const now = ctx.clock()
  const token = liveToken(ctx, accessToken)
  const session = await sessionFinder(ctx)(token.sessionId)
  if (!session || session.expiresAt <= now) throw new Refusal('session_expired')
  return { userId: session.userId, sessionId: session.id, signedInAt: session.createdAt }
}

const readSessions = prepared('sessions', (db) => {
  const { id, userId, createdAt, expiresAt } = sessions
  return db.select({ id, userId, createdAt, expiresAt }).from(sessions).where(inList(id, 'ids'))
})

/** Calls that arrive together have their sessions looked up in one query. */
const sessionFinder = oncePerSite((ctx) =>
  batchedReads(ctx, 'sessions', async (ids: Id<'session'>[]) => {
    const rows = await readSessions(ctx.db, { ids })
    return new Map(rows.map((row) => [row.id, row]))
  }),
)
