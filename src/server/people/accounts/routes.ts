import type { FastifyRequest } from 'fastify'
import type { Purpose } from '#contract/accounts.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { repeatable } from '#platform/idempotency/repeatable.ts'
import { browserLanguageOf, readerOf } from '#platform/languages.ts'
import { msg } from '#rules/messages.ts'
import { anyoneKnownIfSignedIn, signedIn } from './access.ts'
import { sendCode } from './codes.ts'
import { confirmByCode, confirmedUntil, sendConfirmationCode } from './confirmation.ts'
import { type AcceptTerms, createCookies, proofIn, refreshTokenIn } from './cookies.ts'
import { devicesOf, signOutDevice } from './devices.ts'
import { identifyGoogleUser } from './google.ts'
import { addContact, changeUsername, removePhone } from './identity.ts'
import { chooseLanguage } from './language.ts'
import { checkPassword, isWellKnown } from './passwords.ts'
import { grantProof } from './proofs.ts'
import { findUser } from './queries.ts'
import { changePassword, provePasswordReset, resetPassword, sendUsername } from './recovery.ts'
import { type CreateOrganization, createAccount, proveNewContact, redeemLoginCode, register } from './register.ts'
import { isReserved } from './reserved.ts'
import { endSession, endSessionByKey, refreshSession } from './sessions.ts'

/** What a sign-in does in the areas above this one. */
interface HigherActions {
  createOrganization: CreateOrganization
  acceptTerms: AcceptTerms
}

export function accountRoutes(route: Route, ctx: Context, { createOrganization, acceptTerms }: HigherActions): void {
  const { sendTokens, startSessionFor, signIn, signOut, giveProof } = createCookies(ctx, acceptTerms)

  const codeSender =
    (purpose: Purpose) =>
    async ({ body, request }: { body: { contact: string }; request: FastifyRequest }) => {
      await sendCode(ctx, { contact: body.contact, purpose }, request.ip, { language: readerOf(request).language })
      return { message: msg('OTP sent successfully!') }
    }

  route('POST /user/registerEmail', anyone, codeSender('register'))
  route('POST /user/verifyEmail', anyone, async ({ body, request, reply }) => {
    const proof = await repeatable(ctx, request, () => proveNewContact(ctx, body.contact, body.otp))
    giveProof(reply, proof)
    return { message: msg('OTP verified!') }
  })
  route(
    'POST /user/dupUser',
    anyone,
    async ({ body: { username } }) => isReserved(username) || Boolean(await findUser(ctx.db, username)),
  )
  route('POST /user/commonPassword', anyone, async ({ body }) => isWellKnown(body.password))
  route('POST /user/addRegistrationDetails', anyone, async ({ body, request, reply }) => {
    async function work() {
      const user = await register(ctx, { ...body, proof: proofIn(request) }, createOrganization)
      return startSessionFor(request, user, body)
    }
    const tokens = await repeatable(ctx, request, work, { refusedAs: 'proof_missing', say: 'account_was_made' })
    return signIn(reply, tokens)
  })

  route('POST /user/login', anyone, async ({ body, request, reply }) => {
    const user = await checkPassword(ctx, body.username, body.password)
    const tokens = await startSessionFor(request, user, body)
    return signIn(reply, tokens)
  })
  route('POST /user/loginByEmail', anyone, async ({ body: { contact, orRegister }, request }) => {
    await sendCode(ctx, { contact, purpose: 'login' }, request.ip, { orRegister, language: readerOf(request).language })
    return { message: msg('OTP sent!') }
  })
  route('POST /user/verifyLoginOTP', anyone, async ({ body, request, reply }) => {
    const tokens = await repeatable(ctx, request, async () => {
      const user = await redeemLoginCode(ctx, body)
      return startSessionFor(request, user, body)
    })
    return signIn(reply, tokens)
  })

  route('POST /user/googleAuth', anyone, async ({ body, request, reply }) => {
    const tokens = await repeatable(ctx, request, async () => {
      const { user, email, subject } = await identifyGoogleUser(ctx, { ...body, ip: request.ip })
      if (user) return startSessionFor(request, user, body)
      if (!body.orRegister) return null
      const newcomer = await createAccount(ctx, { contact: email, googleSubject: subject }, null)
      return startSessionFor(request, newcomer, body)
    })
    return tokens && signIn(reply, tokens)
  })
  route('POST /user/googleAuthR', anyone, async ({ body, request, reply }) => {
    const { email, tokens, proof } = await repeatable(ctx, request, async () => {
      const { user, email, subject } = await identifyGoogleUser(ctx, { ...body, ip: request.ip, orRegister: true })
      if (user) return { email, tokens: await startSessionFor(request, user, body) }
      const claim = { contact: email, purpose: 'register', googleSubject: subject } as const
      return { email, proof: await grantProof(ctx, ctx.db, claim) }
    })
    if (tokens) return { email, ...signIn(reply, tokens) }
    giveProof(reply, proof)
    return { email }
  })

  route('POST /user/forgotPasswordEmail', anyone, codeSender('password'))
  route('POST /user/forgotPasswordVerify', anyone, async ({ body, request, reply }) => {
    const proof = await repeatable(ctx, request, () => provePasswordReset(ctx, body.contact, body.otp))
    giveProof(reply, proof)
    return { message: msg('OTP verified successfully') }
  })
  route('POST /user/forgotPassword', anyone, async ({ body, request, reply }) => {
    async function work() {
      const user = await resetPassword(ctx, body.contact, body.newPassword, proofIn(request))
      return startSessionFor(request, user, body)
    }
    const tokens = await repeatable(ctx, request, work, { refusedAs: 'proof_missing', say: 'password_was_set' })
    return signIn(reply, tokens)
  })
  route('POST /user/forgotUsernameEmail', anyone, codeSender('username'))
  route('POST /user/forgotUsernameVerify', anyone, async ({ body, request }) => ({
    ...(await repeatable(ctx, request, () => sendUsername(ctx, body.contact, body.otp))),
    message: msg('OTP verified successfully'),
  }))

  route('POST /user/refresh', anyone, async ({ request, reply }) => {
    const tokens = await refreshSession(ctx, refreshTokenIn(request), browserLanguageOf(request))
    return sendTokens(reply, tokens)
  })
  route('POST /user/logout', signedIn, async ({ caller, reply }) => {
    await endSession(ctx, caller.sessionId)
    signOut(reply)
    return { message: msg('Logged out successfully!') }
  })
  // It leaves the cookie alone, which by the time of the answer may be a later sign-in's.
  route('POST /user/logoutByKey', anyone, async ({ body }) => {
    await endSessionByKey(ctx, body.logoutKey)
    return { message: msg('Logged out successfully!') }
  })
  route('GET /sessions', signedIn, ({ caller }) => devicesOf(ctx, caller))
  route('DELETE /sessions/:id', signedIn, async ({ caller, params }) => {
    await signOutDevice(ctx, caller.userId, params.id)
    return { message: msg('That device is signed out') }
  })

  route('PUT /language', anyoneKnownIfSignedIn, async ({ caller, body, reply }) => {
    await chooseLanguage(ctx, reply, body.language, caller?.userId)
    return body
  })

  route('GET /confirmation', signedIn, async ({ caller }) => ({ confirmedUntil: await confirmedUntil(ctx, caller) }))
  route('POST /confirmation/codes', signedIn, async ({ caller, body, request }) => {
    await sendConfirmationCode(ctx, caller, request.ip, body.channel)
    return { message: msg('OTP sent!') }
  })
  route('POST /confirmation', signedIn, async ({ caller, body }) => ({
    confirmedUntil: await confirmByCode(ctx, caller, body.otp, body.channel),
  }))

  route('POST /user/updatePassword', signedIn, async ({ caller, acting, body, request }) => {
    const work = () => changePassword(ctx, caller, body.newPassword, body.currentPassword)
    await repeatable(acting, request, work, { refusedAs: 'wrong_current_password', say: 'password_was_set' })
    return { message: msg('Password updated successfully') }
  })
  route('POST /user/updateUserName', signedIn, async ({ caller, body }) => {
    await changeUsername(ctx, caller.userId, body.userName)
    return { message: msg('Username updated') }
  })
  route('POST /contacts/codes', signedIn, codeSender('contact'))
  route('POST /contacts', signedIn, async ({ caller, acting, body, request }) => {
    await repeatable(acting, request, () => addContact(ctx, caller, body))
    return { message: msg('OTP verified!') }
  })
  route('DELETE /contacts/phone', signedIn, async ({ caller }) => {
    await removePhone(ctx, caller.userId)
    return { message: msg('Phone number removed') }
  })
}
