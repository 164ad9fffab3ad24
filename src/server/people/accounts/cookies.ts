import type { FastifyReply, FastifyRequest } from 'fastify'
import type { SignInChoices } from '#contract/accounts.ts'
import { API_BASE } from '#contract/base.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { handLanguageToDevice, noteLanguage } from './language.ts'
import type { User } from './queries.ts'
import { SESSION_SECONDS, startSession, type Tokens } from './sessions.ts'

const REFRESH = 'assemble_refresh'
const PROOF = 'assemble_proof'

export const refreshTokenIn = (request: FastifyRequest) => request.cookies[REFRESH]
export const proofIn = (request: FastifyRequest) => request.cookies[PROOF]

export type AcceptTerms = (ctx: Context, userId: Id<'user'>) => Promise<void>

/** Hands a browser what it signs in with. Scripts can read none of it but the access token. */
export function createCookies(ctx: Context, acceptTerms: AcceptTerms) {
  const cookie = { path: `${API_BASE}/user`, httpOnly: true, sameSite: 'strict', secure: ctx.config.https } as const

  function sendTokens(reply: FastifyReply, tokens: Tokens) {
    const { accessToken, refreshToken, keepSignedIn, user, chosenLanguage } = tokens
    reply.setCookie(REFRESH, refreshToken, { ...cookie, maxAge: keepSignedIn ? SESSION_SECONDS : undefined })
    handLanguageToDevice(ctx, reply, chosenLanguage)
    return { accessToken, user }
  }

  return {
    sendTokens,
    startSessionFor(request: FastifyRequest, user: User, choices: SignInChoices): Promise<Tokens> {
      const userAgent = request.headers['user-agent']?.slice(0, 300) ?? ''
      return ctx.db.transact(async (tx) => {
        const started = await startSession({ ...ctx, db: tx }, user, { keepSignedIn: choices.keepSignedIn, userAgent })
        if (choices.acceptTerms) await acceptTerms({ ...ctx, db: tx }, user.id)
        const chosenLanguage = await noteLanguage(tx, request, user)
        return { ...started, chosenLanguage }
      })
    },
    signIn(reply: FastifyReply, tokens: Tokens) {
      if (proofIn(reply.request)) reply.clearCookie(PROOF, cookie)
      return sendTokens(reply, tokens)
    },
    signOut(reply: FastifyReply): void {
      reply.clearCookie(REFRESH, cookie)
    },
    /** Without a date, so that closing the browser gives up a reset that was left half done. */
    giveProof(reply: FastifyReply, proof: string): void {
      reply.setCookie(PROOF, proof, cookie)
    },
  }
}
