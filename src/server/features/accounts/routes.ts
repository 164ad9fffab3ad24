import type { FastifyReply } from 'fastify'
import { API_BASE } from '#contract/base.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { signedIn } from './access.ts'
import { PROOF_SECONDS, redeemCode } from './codes.ts'
import { checkPassword } from './passwords.ts'
import { findUser, type User } from './queries.ts'
import { register, requestRegistration } from './register.ts'
import { endSession, refreshSession, SESSION_SECONDS, startSession, type Tokens } from './sessions.ts'

const REFRESH_COOKIE = 'assemble_refresh'
const PROOF_COOKIE = 'assemble_proof'

export function accountRoutes(route: Route, ctx: Context): void {
  const cookie = { path: `${API_BASE}/user`, httpOnly: true, sameSite: 'strict', secure: ctx.config.https } as const

  function handOver(reply: FastifyReply, { accessToken, refreshToken, keepSignedIn, user }: Tokens) {
    reply.setCookie(REFRESH_COOKIE, refreshToken, { ...cookie, maxAge: keepSignedIn ? SESSION_SECONDS : undefined })
    return { accessToken, user }
  }

  async function signIn(reply: FastifyReply, user: User, keepSignedIn: boolean) {
    const userAgent = reply.request.headers['user-agent']?.slice(0, 300) ?? ''
    return handOver(reply, await startSession(ctx, user, { keepSignedIn, userAgent }))
  }

  route('POST /user/registerEmail', anyone, async ({ body }) => {
    await requestRegistration(ctx, body.email)
    return { message: 'OTP sent successfully!' }
  })

  route('POST /user/verifyEmail', anyone, async ({ body, reply }) => {
    const proof = await redeemCode(ctx, { contact: body.email, purpose: 'register' }, body.otp)
    reply.setCookie(PROOF_COOKIE, proof, { ...cookie, maxAge: PROOF_SECONDS })
    return { message: 'OTP verified!' }
  })

  route('POST /user/dupUser', anyone, async ({ body }) => Boolean(await findUser(ctx.db, body.username)))

  route('POST /user/addRegistrationDetails', anyone, async ({ body, request, reply }) => {
    const user = await register(ctx, body, request.cookies[PROOF_COOKIE])
    return signIn(reply.clearCookie(PROOF_COOKIE, cookie), user, true)
  })

  route('POST /user/login', anyone, async ({ body, reply }) =>
    signIn(reply, await checkPassword(ctx, body.username, body.password), body.keepSignedIn),
  )

  route('POST /user/refresh', anyone, async ({ request, reply }) =>
    handOver(reply, await refreshSession(ctx, request.cookies[REFRESH_COOKIE])),
  )

  route('POST /user/logout', signedIn, async ({ caller, reply }) => {
    await endSession(ctx, caller.sessionId)
    reply.clearCookie(REFRESH_COOKIE, cookie)
    return { message: 'Logged out successfully!' }
  })
}
