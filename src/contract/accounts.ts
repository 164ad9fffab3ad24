import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { plainName } from '#rules/names.ts'
import { mixesClasses, PASSWORD_LENGTH } from '#rules/passwords.ts'
import { readPhone } from '#rules/phones.ts'
import type { Calls } from './call.ts'
import { isEmail, withContact } from './contacts.ts'
import { fault } from './faults.ts'
import { done, id, instant, line, oneOf } from './fields.ts'
import { words } from './words.ts'

export const CODE_LENGTH = 6
export const CODE_MINUTES = 10
export const CODE_TRIES = 5
/** How long the cookie that proves a code is good for, and how long a sign-in at Google waits for a code. */
export const PROOF_MINUTES = { register: 30, password: 10, google: 30 }
/** What a code can be for, and the seconds to wait before asking for another. */
export const RESEND_SECONDS = {
  register: 15,
  login: 15,
  password: 30,
  username: 30,
  contact: 15,
  confirm: 15,
  google: 15,
}
export type Purpose = keyof typeof RESEND_SECONDS

/** For this long after a sign-in or a confirmation by code, a change to the ways in needs no password. */
export const FRESH_MINUTES = 10
export const USERNAME_REST_DAYS = 15

/** The login form takes a username, an email or a phone in one field, so a username must not read as the others. */
export const username = line(msg('Username'), 30)
  .refine((name) => !isEmail(plainName(name)), fault('A username cannot contain @'))
  .refine((name) => !readPhone(plainName(name)), fault('A username cannot be a phone number'))

export const organizationName = line(msg('Organization name'), 80).min(
  2,
  fault('Organization name must be at least 2 characters'),
)

const password = z
  .string(fault('Password is required'))
  .min(1, fault('Password is required'))
  .min(PASSWORD_LENGTH.least, fault('Password must be at least 8 characters'))
  .max(PASSWORD_LENGTH.most, fault('Password can have at most 128 characters'))

export const newPassword = password.refine(
  mixesClasses,
  fault('Password must include two of the following: letters, number or symbol'),
)

export const currentPassword = z
  .string()
  .max(PASSWORD_LENGTH.most, fault('Password can have at most 128 characters'))
  .optional()
  .describe(`Needed from ${FRESH_MINUTES} minutes after the sign-in, unless POST /confirmation has taken a code`)

const incompleteCode = fault('Please enter the complete OTP')
export const otp = z.string(incompleteCode).regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), incompleteCode)

/** What every call that signs in takes. */
const signInChoices = z.object({
  keepSignedIn: z.boolean().default(true).describe('If false, the refresh cookie ends with the browser'),
  acceptTerms: z
    .boolean('acceptTerms must be true or false')
    .default(false)
    .describe("Records that the person accepts the terms and the privacy policy, with a guardian's agreement under 18"),
})
export type SignInChoices = z.output<typeof signInChoices>

const orRegister = z
  .boolean('orRegister must be true or false')
  .default(false)
  .describe('Someone who has no account gets one, without a username or a password')

const acceptsToRegister = (body: { orRegister: boolean; acceptTerms: boolean }) => body.acceptTerms || !body.orRegister
const termsFault = {
  path: ['acceptTerms'],
  error: fault('Accept the Privacy Policy and Terms & Conditions to continue'),
}

export const credentials = z.object({
  username: line(msg('Username'), 254).describe('A username, an email address or a verified phone number'),
  password,
  ...signInChoices.shape,
})

const signedIn = z.object({
  accessToken: z.string(),
  user: z.object({ _id: id('user'), username: z.string().nullable(), assembleId: z.string() }),
})

const googleCode = z.object({
  code: line('code', 2000).describe("From Google's popup"),
  otp: otp.optional().describe('After google_needs_code, repeat the call with the code that was mailed'),
  resendOtp: z.boolean('resendOtp must be true or false').optional().describe('Or repeat it with this, for a new code'),
  ...signInChoices.shape,
})
export type GoogleSignIn = Omit<z.output<typeof googleCode>, keyof SignInChoices>

const CHANNELS = ['email', 'phone'] as const
export type Channel = (typeof CHANNELS)[number]

const ownChannel = z.object({
  channel: oneOf('channel', CHANNELS).optional().describe("By default the account's email, or else its phone"),
})
const confirmation = z.object({
  confirmedUntil: instant.nullable().describe('Until then, no call of this session needs currentPassword'),
})

const sendsCode = (aim: string) => ({
  summary: `Send a code to ${aim}. The answer does not tell whether the email or phone has an account`,
  body: withContact({}),
  data: done,
})
const provesCode = (aim: string) => ({
  summary: `Check a code to ${aim}, and set the cookie that proves it`,
  body: withContact({ otp }),
  data: done,
})

export const accountCalls = {
  'POST /user/registerEmail': sendsCode('register'),
  'POST /user/verifyEmail': provesCode('register'),
  'POST /user/dupUser': { summary: 'Whether a username is taken', body: z.object({ username }), data: z.boolean() },
  'POST /user/commonPassword': {
    summary: 'Whether a password is too well known to be set',
    body: z.object({ password }),
    data: z.boolean(),
  },
  'POST /user/addRegistrationDetails': {
    summary: 'Create the account and sign in. Needs the cookie from verifyEmail or googleAuthR',
    body: withContact({
      username: username.optional(),
      organizationName: organizationName.optional().describe('Also creates this organization. No username is needed'),
      password: newPassword,
      ...signInChoices.shape,
    }).refine((body) => body.username || body.organizationName, {
      path: ['username'],
      error: fault('Username is required'),
    }),
    data: signedIn,
  },

  'POST /user/login': { summary: 'Sign in with a password', body: credentials, data: signedIn },
  'POST /user/loginByEmail': { ...sendsCode('sign in'), body: withContact({ orRegister }) },
  'POST /user/verifyLoginOTP': {
    summary: 'Sign in with a code',
    body: withContact({ otp, orRegister, ...signInChoices.shape }).refine(acceptsToRegister, termsFault),
    data: signedIn,
  },
  'POST /user/googleAuth': {
    summary: 'Sign in with Google. The answer is null for someone who has no account, unless orRegister',
    body: googleCode.extend({ orRegister }).refine(acceptsToRegister, termsFault),
    data: signedIn.nullable(),
  },
  'POST /user/googleAuthR': {
    summary: 'Register with Google: answers a new address and sets the cookie that proves it, or signs a known one in',
    body: googleCode,
    data: signedIn.partial().extend({ email: z.string() }),
  },

  'POST /user/forgotPasswordEmail': sendsCode('reset the password'),
  'POST /user/forgotPasswordVerify': provesCode('reset the password'),
  'POST /user/forgotPassword': {
    summary: 'Set a new password, sign out every device and sign in. Needs the cookie from forgotPasswordVerify',
    body: withContact({ newPassword, ...signInChoices.shape }),
    data: signedIn,
  },
  'POST /user/forgotUsernameEmail': sendsCode('recover the username'),
  'POST /user/forgotUsernameVerify': {
    summary: 'Check that code, and send the username to the same email or phone',
    body: withContact({ otp }),
    data: done.extend({
      username: z.string().nullable(),
      sent: z.boolean().describe('False if no text message could carry it'),
    }),
  },

  'POST /user/refresh': {
    summary: 'Trade the refresh cookie for a new access token',
    data: signedIn,
    beside: { accessToken: z.string() },
  },
  'POST /user/logout': { summary: 'End this session, and its access tokens with it', data: done },
  'POST /user/logoutByKey': {
    summary: 'End a session without a live token, as a device does that logged out with no signal',
    body: z.object({ logoutKey: line('logoutKey', 2000).describe('The claim of that name in its access token') }),
    data: done,
  },
  'GET /sessions': {
    summary: "The caller's signed-in devices: this one, then the latest used",
    data: z.array(
      z.object({
        _id: id('session'),
        device: words,
        handheld: z.boolean(),
        current: z.boolean(),
        signedInAt: instant,
        activeAt: instant,
      }),
    ),
  },
  'DELETE /sessions/:id': { summary: 'Sign a device out', params: z.object({ id: id('session') }), data: done },

  'GET /confirmation': { summary: 'Whether this session has lately shown whose it is', data: confirmation },
  'POST /confirmation/codes': {
    summary: "Send a code to the account's own email or phone, to give in place of its password",
    body: ownChannel,
    data: done,
  },
  'POST /confirmation': {
    summary: `Check that code. For ${FRESH_MINUTES} minutes, no call of this session then needs currentPassword`,
    body: ownChannel.extend({ otp }),
    data: confirmation,
  },

  'POST /user/updatePassword': {
    summary: 'Set or change the password, and sign out every other device',
    body: z.object({ newPassword, currentPassword }),
    data: done,
  },
  'POST /user/updateUserName': {
    summary: `Change the username, at most once in ${USERNAME_REST_DAYS} days`,
    body: z.object({ userName: username }),
    data: done,
  },
  'POST /contacts/codes': sendsCode('add an email or phone to the account'),
  'POST /contacts': {
    summary: 'Check that code, and make the email or phone a way in. A phone can be replaced, and an email cannot',
    body: withContact({ otp, currentPassword }),
    data: done,
  },
  'DELETE /contacts/phone': { summary: 'Stop the phone being a way in. The account needs an email', data: done },
} satisfies Calls
