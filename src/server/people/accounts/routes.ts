import type { Purpose } from '#contract/accounts.ts'
import type { Context } from '#platform/context.ts'
import { anyone } from '#platform/http/access.ts'
import type { Route } from '#platform/http/router.ts'
import { signedIn } from './access.ts'
import { sendCode } from './codes.ts'
import { confirmByCode, confirmedUntil, sendConfirmationCode } from './confirmation.ts'
import { type AcceptTerms, createCookies, proofIn, refreshTokenIn } from './cookies.ts'
import { devicesOf, signOutDevice } from './devices.ts'
import { identifyGoogleUser } from './google.ts'
import { addContact, changeUsername, removePhone } from './identity.ts'
import { checkPassword } from './passwords.ts'
import { grantProof } from './proofs.ts'
import { findUser } from './queries.ts'
import { changePassword, provePasswordReset, resetPassword, sendUsername } from './recovery.ts'
import { type CreateOrganization, createAccount, proveNewContact, redeemLoginCode, register } from './register.ts'
import { isReserved } from './reserved.ts'
import { endSession, refreshSession } from './sessions.ts'

/** What a sign-in does in the areas above this one. */
interface HigherActions {
  createOrganization: CreateOrganization
  acceptTerms: AcceptTerms
}

export function accountRoutes(route: Route, ctx: Context, { createOrganization, acceptTerms }: HigherActions): void {
  const { sendTokens, signIn, signOut, giveProof } = createCookies(ctx, acceptTerms)

  const codeSender =
    (purpose: Purpose) =>
    async ({ body, request }: { body: { contact: string }; request: { ip: string } }) => {
      await sendCode(ctx, { contact: body.contact, purpose }, request.ip)
      return { message: 'OTP sent successfully!' }
    }

  route('POST /user/registerEmail', anyone, codeSender('register'))
  route('POST /user/verifyEmail', anyone, async ({ body, reply }) => {
    const proof = await proveNewContact(ctx, body.contact, body.otp)
    giveProof(reply, proof)
    return { message: 'OTP verified!' }
  })
  route(
    'POST /user/dupUser',
    anyone,
    async ({ body: { username } }) => isReserved(username) || Boolean(await findUser(ctx.db, username)),
  )
  route('POST /user/addRegistrationDetails', anyone, async ({ body, request, reply }) => {
    const user = await register(ctx, { ...body, proof: proofIn(request) }, createOrganization)
    return signIn(reply, user, body)
  })

  route('POST /user/login', anyone, async ({ body, reply }) => {
    const user = await checkPassword(ctx, body.username, body.password)
    return signIn(reply, user, body)
  })
  route('POST /user/loginByEmail', anyone, async ({ body: { contact, orRegister }, request }) => {
    await sendCode(ctx, { contact, purpose: 'login' }, request.ip, { orRegister })
    return { message: 'OTP sent!' }
  })
  route('POST /user/verifyLoginOTP', anyone, async ({ body, reply }) => {
    const user = await redeemLoginCode(ctx, body)
    return signIn(reply, user, body)
  })

  route('POST /user/googleAuth', anyone, async ({ body, reply }) => {
    const { user, email, subject } = await identifyGoogleUser(ctx, body.code)
    if (user) return signIn(reply, user, body)
    if (!body.orRegister) return null
    const newcomer = await createAccount(ctx, { contact: email, googleSubject: subject }, null)
    return signIn(reply, newcomer, body)
  })
  route('POST /user/googleAuthR', anyone, async ({ body, reply }) => {
    const { user, email, subject } = await identifyGoogleUser(ctx, body.code)
    if (user) return { email, ...(await signIn(reply, user, body)) }
    const proof = await grantProof(ctx, ctx.db, { contact: email, purpose: 'register', googleSubject: subject })
    giveProof(reply, proof)
    return { email }
  })

  route('POST /user/forgotPasswordEmail', anyone, codeSender('password'))
  route('POST /user/forgotPasswordVerify', anyone, async ({ body, reply }) => {
    const proof = await provePasswordReset(ctx, body.contact, body.otp)
    giveProof(reply, proof)
    return { message: 'OTP verified successfully' }
  })
  route('POST /user/forgotPassword', anyone, async ({ body, request, reply }) => {
    const user = await resetPassword(ctx, body.contact, body.newPassword, proofIn(request))
    return signIn(reply, user, body)
  })
  route('POST /user/forgotUsernameEmail', anyone, codeSender('username'))
  route('POST /user/forgotUsernameVerify', anyone, async ({ body }) => ({
    username: await sendUsername(ctx, body.contact, body.otp),
    message: 'OTP verified successfully',
  }))

  route('POST /user/refresh', anyone, async ({ request, reply }) => {
    const tokens = await refreshSession(ctx, refreshTokenIn(request))
    return sendTokens(reply, tokens)
  })
  route('POST /user/logout', signedIn, async ({ caller, reply }) => {
    await endSession(ctx, caller.sessionId)
    signOut(reply)
    return { message: 'Logged out successfully!' }
  })
  route('GET /sessions', signedIn, ({ caller }) => devicesOf(ctx, caller))
  route('DELETE /sessions/:id', signedIn, async ({ caller, params }) => {
    await signOutDevice(ctx, caller.userId, params.id)
    return { message: 'That device is signed out' }
  })

  route('GET /confirmation', signedIn, async ({ caller }) => ({ confirmedUntil: await confirmedUntil(ctx, caller) }))
  route('POST /confirmation/codes', signedIn, async ({ caller, body, request }) => {
    await sendConfirmationCode(ctx, caller, request.ip, body.channel)
    return { message: 'OTP sent!' }
  })
  route('POST /confirmation', signedIn, async ({ caller, body }) => ({
    confirmedUntil: await confirmByCode(ctx, caller, body.otp, body.channel),
  }))

  route('POST /user/updatePassword', signedIn, async ({ caller, body }) => {
    await changePassword(ctx, caller, body.newPassword, body.currentPassword)
    return { message: 'Password updated successfully' }
  })
  route('POST /user/updateUserName', signedIn, async ({ caller, body }) => {
    await changeUsername(ctx, caller.userId, body.userName)
    return { message: 'Username updated' }
  })
  route('POST /contacts/codes', signedIn, codeSender('contact'))
  route('POST /contacts', signedIn, async ({ caller, body }) => {
    await addContact(ctx, caller, body)
    return { message: 'OTP verified!' }
  })
  route('DELETE /contacts/phone', signedIn, async ({ caller }) => {
    await removePhone(ctx, caller.userId)
    return { message: 'Phone number removed' }
  })
}
