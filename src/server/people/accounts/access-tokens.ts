import { createSigner, createVerifier } from 'fast-jwt'
import { Refusal } from '#contract/refusals.ts'
import { type Context, oncePerSite, secondsAfter } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'

const ACCESS_SECONDS = 15 * 60

export interface VerifiedToken {
  userId: Id<'user'>
  sessionId: Id<'session'>
  /** Of the refresh cookie that it was issued with. */
  generation: number
  expiresAt: Date
}

interface Claims {
  sub: string
  sid: string
  gen?: number
  exp: number
}

/** Both are synchronous. Through WebCrypto, every call would wait in the thread pool behind passwords and images. */
const tokenTools = oncePerSite(({ secrets }) => {
  const key = secrets.key('access')
  return {
    sign: createSigner({ key, algorithm: 'HS256' }),
    // The site's own clock says whether it has expired.
    verify: createVerifier({ key, algorithms: ['HS256'], ignoreExpiration: true }),
  }
})

export function signAccessToken(ctx: Context, userId: Id<'user'>, sessionId: Id<'session'>, claims: object): string {
  const iat = Math.floor(ctx.clock().getTime() / 1000)
  return tokenTools(ctx).sign({ ...claims, sid: sessionId, sub: userId, iat, exp: iat + ACCESS_SECONDS })
}

/** What a token says, if this site signed it. It may have expired, and its session may have ended. */
export function verifiedToken(ctx: Context, token: string): VerifiedToken | undefined {
  try {
    const { sub, sid, gen = 0, exp }: Claims = tokenTools(ctx).verify(token)
    return { userId: sub, sessionId: sid, generation: gen, expiresAt: new Date(exp * 1000) }
  } catch {
    return undefined
  }
}

/** The same, for a token that has to be signed, and unexpired or at most `graceSeconds` past that. */
export function liveToken(ctx: Context, token: string, graceSeconds = 0): VerifiedToken {
  const verified = verifiedToken(ctx, token)
  if (!verified || secondsAfter(verified.expiresAt, graceSeconds) <= ctx.clock()) throw new Refusal('session_expired')
  return verified
}
