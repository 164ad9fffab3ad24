import { resolve } from 'node:path'
import { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { fromDigits, wholeBetween } from '#contract/fields.ts'
import { inEnglish } from '#rules/reader.ts'

/** A fault that the operator can mend. It is printed as it is, without a stack. */
export class SetupError extends Error {}

const MSG91_URL = 'https://control.msg91.com'
const RAZORPAY_URL = 'https://api.razorpay.com'
const CHECKOUT_URL = 'https://checkout.razorpay.com'
const DISCORD_API_URL = 'https://discord.com'
const GOOGLE_URL = 'https://accounts.google.com'

const number = (least: number, most: number, fallback: number) =>
  fromDigits(wholeBetween(least, most, `must be a whole number from ${least} to ${most}`)).default(fallback)
const address = (protocol: RegExp, example: string) =>
  z
    .string()
    .refine((text) => protocol.test(text) && URL.canParse(text.replace('@/', '@host/')), `must be like ${example}`)

const origin = (example: string) =>
  address(/^https?:\/\/[^/?#]+\/?$/, `${example}, without a path`).transform((url) => new URL(url).origin)

const socialLink = address(/^https?:\/\//, 'https://example.com/your-page').optional()

const settings = z.object({
  PORT: number(0, 65_535, 3000),
  HOST: z.string().optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database').optional(),
  APP_SECRET: z.string().optional(),
  PUBLIC_URL: origin('https://play.example.com').optional(),
  SMTP_URL: address(/^smtps?:\/\//, 'smtps://user:password@host').optional(),
  MAIL_FROM: z.string().includes('@', 'must be like Assemble <no-reply@example.com>').optional(),
  MSG91_AUTH_KEY: z
    .string()
    .regex(/^[!-~]+$/, 'must be the key alone, without spaces')
    .optional(),
  MSG91_CODE_TEMPLATE: z.string().default(''),
  MSG91_USERNAME_TEMPLATE: z.string().default(''),
  MSG91_API_URL: origin(MSG91_URL).default(MSG91_URL),
  SMS_PER_DAY: number(1, 10_000_000, 2000),
  GOOGLE_CLIENT_ID: z.string().optional(),
  GOOGLE_CLIENT_SECRET: z.string().default(''),
  GOOGLE_URL: origin(GOOGLE_URL).default(GOOGLE_URL),
  RAZORPAY_KEY_ID: z.string().optional(),
  RAZORPAY_KEY_SECRET: z.string().default(''),
  RAZORPAY_WEBHOOK_SECRET: z.string().optional(),
  RAZORPAY_API_URL: origin(RAZORPAY_URL).default(RAZORPAY_URL),
  RAZORPAY_CHECKOUT_URL: origin(CHECKOUT_URL).default(CHECKOUT_URL),
  RAZORPAY_TIMEOUT_MS: number(100, 14_000, 10_000),
  PUSH_SERVICE_URL: origin('https://push.example.com').optional(),
  DISCORD_API_URL: origin(DISCORD_API_URL).default(DISCORD_API_URL),
  ARTWORK_DIR: z.string().optional(),
  LEGAL_DIR: z.string().optional(),
  YOUTUBE_URL: socialLink,
  INSTAGRAM_URL: socialLink,
  LINKEDIN_URL: socialLink,
  DISCORD_URL: socialLink,
  TRUST_PROXY: z
    .string()
    .transform((list) => list.split(',').map((item) => item.trim()))
    .pipe(z.array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must list addresses or CIDR ranges')))
    .optional(),
  DEMO: z.stringbool('must be 0 or 1').default(true),
  SEAT_HOLD_SECONDS: number(1, 86_400, 600),
  WAITLIST_OFFER_SECONDS: number(1, 86_400, 1800),
  PRIZE_TAX_PERCENT: number(0, 99, 30),
  RATE_LIMIT_IP_PER_MINUTE: number(0, 10_000_000, 6000),
  METRICS_TOKEN: z
    .string()
    .regex(/^[!-~]{16,}$/, 'must have at least 16 characters, and no spaces')
    .optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .optional(),
})

const NEEDED_IN_PRODUCTION = ['DATABASE_URL', 'SMTP_URL', 'APP_SECRET'] as const
const ALL_OR_NONE = [
  ['MSG91_AUTH_KEY', 'MSG91_CODE_TEMPLATE', 'MSG91_USERNAME_TEMPLATE'],
  ['GOOGLE_CLIENT_ID', 'GOOGLE_CLIENT_SECRET'],
  ['RAZORPAY_KEY_ID', 'RAZORPAY_KEY_SECRET'],
]
const LEAST_SECRET = 32

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host)
}

export type Config = ReturnType<typeof readConfig>

/** Checks every setting, and names all that are wrong at once. A value is never repeated: it may hold a password. */
export function readConfig(environment: Record<string, string | undefined>) {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value))
  const local = !given.PUBLIC_URL
  const parsed = settings.safeParse(given)

  const faults = parsed.error?.issues.map((issue) => `${String(issue.path[0])} ${inEnglish(faultOf(issue))}`) ?? []
  if (local && given.HOST && !isLoopback(given.HOST)) {
    faults.push('HOST must be a loopback address in local mode, whose inbox is open to all. Set PUBLIC_URL to publish')
  }
  for (const names of ALL_OR_NONE) {
    const set = names.find((name) => given[name])
    for (const name of names) if (set && !given[name]) faults.push(`${name} is required when ${set} is set`)
  }
  if (!local) {
    for (const name of NEEDED_IN_PRODUCTION) if (!given[name]) faults.push(`${name} is required when PUBLIC_URL is set`)
    if (given.APP_SECRET && given.APP_SECRET.length < LEAST_SECRET) {
      faults.push(`APP_SECRET must have at least ${LEAST_SECRET} characters`)
    }
  }
  if (!parsed.success || faults.length > 0) throw new SetupError(`Check these settings:\n  ${faults.join('\n  ')}`)

  const { data } = parsed
  const publicUrl = data.PUBLIC_URL ? new URL(data.PUBLIC_URL) : undefined
  return {
    local,
    publicUrl: publicUrl?.origin,
    https: publicUrl?.protocol === 'https:',
    port: data.PORT,
    host: data.HOST ?? (local ? 'localhost' : '0.0.0.0'),
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    appSecret: data.APP_SECRET,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM ?? `Assemble <no-reply@${publicUrl?.hostname ?? 'localhost'}>`,
    msg91: data.MSG91_AUTH_KEY
      ? {
          url: data.MSG91_API_URL,
          authKey: data.MSG91_AUTH_KEY,
          templates: { code: data.MSG91_CODE_TEMPLATE, username: data.MSG91_USERNAME_TEMPLATE },
        }
      : undefined,
    smsPerDay: data.SMS_PER_DAY,
    google: data.GOOGLE_CLIENT_ID
      ? { url: data.GOOGLE_URL, clientId: data.GOOGLE_CLIENT_ID, clientSecret: data.GOOGLE_CLIENT_SECRET }
      : undefined,
    razorpay: data.RAZORPAY_KEY_ID
      ? {
          url: data.RAZORPAY_API_URL,
          checkoutUrl: data.RAZORPAY_CHECKOUT_URL,
          keyId: data.RAZORPAY_KEY_ID,
          keySecret: data.RAZORPAY_KEY_SECRET,
          webhookSecret: data.RAZORPAY_WEBHOOK_SECRET,
          timeoutMs: data.RAZORPAY_TIMEOUT_MS,
        }
      : undefined,
    pushServiceUrl: data.PUSH_SERVICE_URL,
    discordUrl: data.DISCORD_API_URL,
    artworkDir: data.ARTWORK_DIR && resolve(data.ARTWORK_DIR),
    legalDir: data.LEGAL_DIR && resolve(data.LEGAL_DIR),
    socialLinks: {
      YouTube: data.YOUTUBE_URL,
      Instagram: data.INSTAGRAM_URL,
      LinkedIn: data.LINKEDIN_URL,
      Discord: data.DISCORD_URL,
    },
    trustedProxies: data.TRUST_PROXY,
    demo: local && data.DEMO,
    seatHoldSeconds: data.SEAT_HOLD_SECONDS,
    offerSeconds: data.WAITLIST_OFFER_SECONDS,
    prizeTaxPercent: data.PRIZE_TAX_PERCENT,
    requestsPerMinute: data.RATE_LIMIT_IP_PER_MINUTE,
    metricsToken: data.METRICS_TOKEN,
    logLevel: data.LOG_LEVEL ?? (local ? 'warn' : 'info'),
  }
}
