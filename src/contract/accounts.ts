import { z } from 'zod'
import { mixesClasses, PASSWORD_LENGTH } from '#rules/passwords.ts'
import type { Calls } from './call.ts'
import { done, id, line } from './fields.ts'

export const CODE_LENGTH = 6
export const RESEND_SECONDS = 15

export const email = line('Email', 254).toLowerCase().pipe(z.email('Please enter a valid email address'))

export const username = line('Username', 30).refine(
  (name) => !name.normalize('NFKC').includes('@'),
  'A username cannot contain @',
)

const password = z
  .string('Password is required')
  .min(1, 'Password is required')
  .min(PASSWORD_LENGTH.least, 'Password must be at least 8 characters')
  .max(PASSWORD_LENGTH.most, 'Password can have at most 128 characters')

export const newPassword = password.refine(
  mixesClasses,
  'Password must include two of the following: letters, number or symbol',
)

const incompleteCode = 'Please enter the complete OTP'
export const otp = z.string(incompleteCode).regex(new RegExp(`^\\d{${CODE_LENGTH}}$`), incompleteCode)

export const credentials = z.object({
  username: line('Username', 254).describe('A username or an email address'),
  password,
  keepSignedIn: z.boolean().default(true).describe('If false, the refresh cookie ends with the browser'),
})

const signedIn = z.object({
  accessToken: z.string(),
  user: z.object({ _id: id('user'), username: z.string().nullable(), assembleId: z.string() }),
})

export const accountCalls = {
  'POST /user/registerEmail': {
    summary: 'Mail a registration code. The answer is the same for an address that has an account',
    body: z.object({ email }),
    data: done,
  },
  'POST /user/verifyEmail': {
    summary: 'Check a registration code and set the cookie that proves it',
    body: z.object({ email, otp }),
    data: done,
  },
  'POST /user/dupUser': {
    summary: 'Whether a username is taken',
    body: z.object({ username }),
    data: z.boolean(),
  },
  'POST /user/addRegistrationDetails': {
    summary: 'Create the account and sign in. Needs the cookie from verifyEmail',
    body: z.object({ email, username, password: newPassword }),
    data: signedIn,
  },
  'POST /user/login': { summary: 'Sign in with a password', body: credentials, data: signedIn },
  'POST /user/refresh': {
    summary: 'Trade the refresh cookie for a new access token',
    data: signedIn,
    beside: { accessToken: z.string() },
  },
  'POST /user/logout': { summary: 'End this session, and its access tokens with it', data: done },
} satisfies Calls
