import { and, eq, gt, lt, ne } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { type Context, oncePerSite, secondsAfter } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { inList, prepared } from '#platform/db/prepared.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { sameSecret } from '#platform/secrets.ts'
import { batchedReads } from '#platform/share-read.ts'
import type { Id } from '#rules/ids.ts'
import { liveToken, signAccessToken, verifiedToken } from './access-tokens.ts'
import { languageOf } from './language.ts'
import { getUser, lockUser, type User, updateUser } from './queries.ts'
import { sessions } from './tables.ts'

export const SESSION_SECONDS = 30 * 86_400
/** For this long after a rotation the cookie before it still works, so that tabs refreshing together all stay in. */
const GRACE_SECONDS = 30

type Session = typeof sessions.$inferSelect

export interface Caller {
  userId: Id<'user'>
  sessionId: Id<'session'>
  signedInAt: Date
  /** An API key, and not a person. */
  isKey?: true
}

export type Tokens = ReturnType<typeof tokensFor>

const alive = (id: Id<'session'>, now: Date) => and(eq(sessions.id, id), gt(sessions.expiresAt, now))
const refreshTokenOf = (ctx: Context, id: string, generation: number) =>
  `${id}.${generation}.${ctx.secrets.digest('refresh', `${id}.${generation}`)}`
/** It can end its session and do nothing else, so a device may keep it after a logout. */
const logoutKeyOf = (ctx: Context, id: string) => `${id}.${ctx.secrets.digest('logout', id).slice(0, 32)}`

function tokensFor(ctx: Context, user: User, session: Session) {
  const identity = { _id: user.id, username: user.username, assembleId: user.assembleId }
  const claims = { ...identity, gen: session.generation, logoutKey: logoutKeyOf(ctx, session.id) }
  const accessToken = signAccessToken(ctx, user.id, session.id, claims)
  const refreshToken = refreshTokenOf(ctx, session.id, session.generation)
  return {
    accessToken,
    refreshToken,
    keepSignedIn: session.keepSignedIn,
    user: identity,
    chosenLanguage: user.chosenLanguage,
  }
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

/** What becomes of a session when the cookie of `generation` is shown. Nothing, if that is a reuse. */
function afterRefresh(session: Session, generation: number, now: Date): Partial<Session> | undefined {
  const isLatest = generation === session.generation
  if (!isLatest && generation !== session.generation - 1) return undefined

  const usedGeneration = Math.max(session.usedGeneration, generation)
  const inGrace = session.generation > 0 && now < secondsAfter(session.rotatedAt, GRACE_SECONDS)
  if (inGrace) return { usedGeneration }

  const renewed = { usedGeneration, rotatedAt: now, expiresAt: secondsAfter(now, SESSION_SECONDS) }
  if (isLatest) return { ...renewed, generation: generation + 1 }
  // This is still the newest cookie that anyone has used, so the answer to it was lost, and is given again.
  return session.usedGeneration === generation ? renewed : undefined
}

export async function refreshSession(ctx: Context, refreshToken = '', browserLanguage?: string): Promise<Tokens> {
  const [id = '', generationText] = refreshToken.split('.')
  const generation = Number(generationText)
  if (!sameSecret(refreshToken, refreshTokenOf(ctx, id, generation))) throw new Refusal('session_expired')

  const now = ctx.clock()
  const session = await ctx.db.transact(async (tx) => {
    const [current] = await tx.select().from(sessions).where(alive(id, now)).for('update')
    if (!current) return undefined
    const changes = afterRefresh(current, generation, now)
    if (!changes) {
      // An old cookie that is used again may have been stolen, so the whole session ends.
      await endSession({ ...ctx, db: tx }, id)
      return undefined
    }
    return onlyRow(await tx.update(sessions).set(changes).where(eq(sessions.id, id)).returning())
  })
  if (!session) throw new Refusal('session_expired')
  const user = await getUser(ctx.db, session.userId)
  // A session can last for years, and its sign-in may not have told.
  if (browserLanguage && !languageOf(user)) await updateUser(ctx.db, user.id, { browserLanguage })
  return tokensFor(ctx, user, session)
}

export async function endSession(ctx: Context, id: Id<'session'>): Promise<void> {
  await ctx.db.delete(sessions).where(eq(sessions.id, id))
}

/** An access token that carries no logout key serves as its own, even once it has expired. */
export async function endSessionByKey(ctx: Context, key: string): Promise<void> {
  const [id = ''] = key.split('.')
  const sessionId = sameSecret(key, logoutKeyOf(ctx, id)) ? id : verifiedToken(ctx, key)?.sessionId
  if (!sessionId) throw new Refusal('session_expired')
  await endSession(ctx, sessionId)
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
  if (session.usedGeneration < token.generation) await markUsed(ctx.db, session.id, token.generation)
  return { userId: session.userId, sessionId: session.id, signedInAt: session.createdAt }
}

/** A token's first call shows that the cookie which came with it has arrived too. */
async function markUsed(db: Db, id: Id<'session'>, generation: number): Promise<void> {
  const isBehind = and(eq(sessions.id, id), lt(sessions.usedGeneration, generation))
  await db.update(sessions).set({ usedGeneration: generation }).where(isBehind)
}

const readSessions = prepared('sessions', (db) => {
  const { id, userId, usedGeneration, createdAt, expiresAt } = sessions
  return db.select({ id, userId, usedGeneration, createdAt, expiresAt }).from(sessions).where(inList(id, 'ids'))
})

/** Calls that arrive together have their sessions looked up in one query. */
const sessionFinder = oncePerSite((ctx) =>
  batchedReads(ctx, 'sessions', async (ids: Id<'session'>[]) => {
    const rows = await readSessions(ctx.db, { ids })
    return new Map(rows.map((row) => [row.id, row]))
  }),
)
