import { z } from 'zod'
import { Refusal } from '#contract/refusals.ts'
import type { Config } from './config.ts'
import type { Context } from './context.ts'
import type { Tx } from './db/db.ts'
import { keepInInbox } from './inbox/inbox.ts'
import type { Job } from './jobs.ts'
import { countAttempt } from './throttle/throttle.ts'

/** Carriers deliver only text that the operator has registered. Each template has one variable, named like itself. */
const TEMPLATES = {
  code: (code: string) => `${code} is your Assemble code. Never share it.`,
  username: (username: string) => `You log in to Assemble as ${username}.`,
}

export interface Sms {
  to: string
  template: keyof typeof TEMPLATES
  value: string
}

const TIMEOUT_MS = 15_000
const verdict = z.object({ type: z.string(), message: z.unknown().optional() })

export const canSendSms = (config: Config) => config.local || Boolean(config.msg91)

export const codeInSms = ({ template, value }: Sms) => (template === 'code' ? value : undefined)

/** Each message costs money, so the whole site has a cap. */
export async function queueSms(ctx: Context, tx: Tx, sms: Sms): Promise<void> {
  if (!canSendSms(ctx.config)) throw new Refusal('option_unavailable')
  const cap = { name: 'sms', most: ctx.config.smsPerDay, seconds: 86_400 }
  const waitMs = await countAttempt(tx, cap, 'site', ctx.clock())
  if (waitMs) throw new Refusal('sms_exhausted').retryAfter(waitMs / 1000)
  await ctx.jobs.enqueue(tx, sendSms, sms)
}

export const sendSms: Job<Sms> = {
  name: 'send-sms',
  async run(ctx, sms, id) {
    const { to, template, value } = sms
    const code = codeInSms(sms)
    await keepInInbox(ctx, { id, to, code, channel: 'sms', subject: 'Text message', text: TEMPLATES[template](value) })
    const { msg91 } = ctx.config
    if (!msg91) return

    const response = await fetch(`${msg91.url}/api/v5/flow`, {
      method: 'POST',
      headers: { authkey: msg91.authKey, 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify({
        template_id: msg91.templates[template],
        short_url: '0',
        // Without this, MSG91 answers "success" first and finds the fault later.
        realTimeResponse: '1',
        recipients: [{ mobiles: to.slice(1), [template]: value }],
      }),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    // A failure can come inside a 200.
    const { data } = verdict.safeParse(await response.json().catch(() => undefined))
    if (response.ok && data?.type === 'success') return
    const reason = JSON.stringify(data?.message ?? 'no reason').replace(/\d{6,}/g, '…')
    throw new Error(`MSG91 answered ${response.status}: ${reason.slice(0, 200)}`)
  },
}
