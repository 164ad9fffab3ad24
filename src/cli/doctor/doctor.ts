import { existsSync } from 'node:fs'
import { type Config, readConfig, SetupError } from '#platform/config.ts'
import { endsWithin } from '#platform/ends-within.ts'
import { createSecrets, type Secrets, secretFile } from '#platform/secrets.ts'
import { counted } from '../counted.ts'
import { checkDiscord, checkPush } from './alerts.ts'
import { type Check, type Examination, type Finding, failed, notChecked, reasonOf } from './check.ts'
import { checkDatabase } from './database.ts'
import { checkGoogle } from './google.ts'
import { checkMail } from './mail.ts'
import { type DoctorOptions, readOptions } from './options.ts'
import { checkRazorpay } from './razorpay.ts'
import { checkSecret } from './secret.ts'
import { checkSenderDomain } from './sender-domain.ts'
import { checkSettings, refuseCutPasswords } from './settings.ts'
import { checkSite } from './site.ts'
import { checkSms } from './sms.ts'

/** In order: those after the database's use what it has opened. */
const CHECKS: Record<string, Check> = {
  Settings: checkSettings,
  Database: checkDatabase,
  Secret: checkSecret,
  Site: checkSite,
  Mail: checkMail,
  "Sender's domain": checkSenderDomain,
  SMS: checkSms,
  Google: checkGoogle,
  Razorpay: checkRazorpay,
  Discord: checkDiscord,
  Push: checkPush,
}

/** A finding can take a connection and then an answer. */
const WAITS_FOR_A_FINDING = 2
const CLOSING_MS = 3000
const VERDICT_WIDTH = 'not checked'.length

type Environment = Record<string, string | undefined>

export async function printDiagnosis(given: unknown): Promise<void> {
  const options = readOptions(given)
  const verdicts: Finding['verdict'][] = []
  let heading = ''
  for await (const { subject, verdict, text } of diagnose(process.env, options)) {
    if (subject !== heading) console.log(subject)
    heading = subject
    console.log(`  ${verdict.padEnd(VERDICT_WIDTH)}  ${text}`)
    verdicts.push(verdict)
  }
  const countOf = (wanted: Finding['verdict']) => verdicts.filter((verdict) => verdict === wanted).length
  const failures = counted(countOf('FAILED'), 'failure')
  const warnings = counted(countOf('warning'), 'warning')
  const summary = `\nFound ${failures} and ${warnings}. Did not check ${counted(countOf('not checked'), 'thing')}.\n`
  // A connection that was given up on would keep the process alive.
  process.stdout.write(summary, () => process.exit(countOf('FAILED') > 0 ? 1 : 0))
}

/** Runs every check, whatever the earlier ones have found. */
export async function* diagnose(
  environment: Environment,
  options: DoctorOptions,
): AsyncGenerator<Finding & { subject: string }> {
  let config: Config
  try {
    refuseCutPasswords(environment)
    config = readConfig(environment)
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    const faults = error.message.split('\n').slice(1)
    for (const fault of faults) yield { subject: 'Settings', ...failed(`${fault.trim()}.`) }
    yield { subject: 'Settings', ...notChecked('Everything else is checked once the settings are right.') }
    return
  }

  const waitMs = options.timeout * 1000
  const examination: Examination = { config, options, waitMs, secrets: existingSecrets(config), closers: [] }
  for (const [subject, check] of Object.entries(CHECKS)) {
    for await (const finding of findingsOf(check, examination)) yield { subject, ...finding }
  }
  await endsWithin(CLOSING_MS, Promise.all(examination.closers.map((close) => close())))
}

/** `createSecrets` would make a secret where there is none. */
function existingSecrets(config: Config): Secrets | undefined {
  try {
    return config.appSecret || existsSync(secretFile(config.dataDir)) ? createSecrets(config) : undefined
  } catch {
    return undefined
  }
}

/** Ends a check that hangs or throws with a failure. */
async function* findingsOf(check: Check, examination: Examination): AsyncGenerator<Finding> {
  const findings = check(examination)
  const mostMs = examination.waitMs * WAITS_FOR_A_FINDING
  try {
    while (true) {
      const next = findings.next()
      if (!(await endsWithin(mostMs, next))) break
      const { done, value } = await next
      if (done) return
      yield value
    }
    yield failed(
      `No answer came in ${counted(mostMs / 1000, 'second')}, so the rest of this was not checked. Check the host and the port, and that no firewall is in the way. If it is only slow, give a longer --timeout.`,
    )
  } catch (error) {
    yield failed(`The check stopped halfway: ${reasonOf(examination.config, error)}. Mend that, and run it again.`)
  }
}
