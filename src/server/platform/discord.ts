import { z } from 'zod'
import type { DiscordRefusal } from '#rules/discord.ts'
import type { Context } from './context.ts'
import { version } from './package.ts'
import { retryAfterSeconds } from './retry-after.ts'

export const MOST_CHARACTERS = 2000
/** An address without a version gets version 6, whose waits are in milliseconds. */
const API = '/api/v10'
const TIMEOUT_MS = 15_000
const USUAL_WAIT_SECONDS = 60
const SUPPRESS_EMBEDS = 4

const UNKNOWN_CHANNEL = 10_003
const UNKNOWN_WEBHOOK = 10_015
const BLOCKED_BY_FIREWALL = 40_333
const FORUM_NEEDS_THREAD = 220_001
const REFUSALS: Record<number, DiscordRefusal> = {
  [UNKNOWN_CHANNEL]: 'thread',
  50083: 'thread',
  160005: 'thread',
  40067: 'tag',
  200000: 'filter',
  200001: 'filter',
  240000: 'filter',
}

export interface Message {
  content: string
  /** PNG files. */
  images: Uint8Array[]
}

export interface Webhook {
  /** Its id and token, and any `?thread_id=` that the organizer gave. */
  path: string
  /** The thread that an earlier post started. */
  threadId: string | null
  /** For a thread that has to be started. */
  threadName: string
}

export type Outcome =
  | { is: 'sent'; startedThreadId?: string }
  | { is: 'too fast'; seconds: number }
  | { is: 'refused'; refusal: DiscordRefusal; code?: number }
  | { is: 'gone' }

const answerBody = z
  .object({ code: z.number(), retry_after: z.number().nonnegative(), channel_id: z.string() })
  .partial()

type Answer = z.infer<typeof answerBody> & { response: Response }

function formOf({ content, images }: Message, threadName?: string): FormData {
  const form = new FormData()
  const payload = { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS, thread_name: threadName }
  form.set('payload_json', JSON.stringify(payload))
  for (const [index, png] of images.entries()) {
    form.set(`files[${index}]`, new File([new Uint8Array(png)], `page-${index + 1}.png`, { type: 'image/png' }))
  }
  return form
}

function outcomeOf({ response, code, retry_after }: Answer, now: Date): Outcome {
  const { status } = response
  if (response.ok) return { is: 'sent' }
  if (status === 429) {
    return { is: 'too fast', seconds: retry_after ?? retryAfterSeconds(response, now) ?? USUAL_WAIT_SECONDS }
  }
  if (status === 401 || code === UNKNOWN_WEBHOOK) return { is: 'gone' }
  // A 403 or 404 without a code is from something in front of Discord, and says nothing of this webhook.
  const isAboutThePost = status === 400 || status === 413 || (status < 500 && code && code !== BLOCKED_BY_FIREWALL)
  if (isAboutThePost) return { is: 'refused', refusal: REFUSALS[code ?? 0] ?? 'other', code }
  throw new Error(`Discord answered ${status}`)
}

/**
 * Posts to a webhook, always at Discord's own origin. A forum takes posts only in a thread, so it starts one where it
 * has none. Throws where another try may help.
 */
export async function postToDiscord(
  { config, origin, clock }: Context,
  { path, threadId, threadName }: Webhook,
  message: Message,
  signal: AbortSignal,
): Promise<Outcome> {
  async function execute(thread: { id?: string | null; name?: string }): Promise<Answer> {
    const url = new URL(`${config.discordUrl}${API}/webhooks/${path}`)
    // Without `wait`, Discord answers before it knows whether the message was saved.
    url.searchParams.set('wait', 'true')
    if (thread.id) url.searchParams.set('thread_id', thread.id)
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'user-agent': `DiscordBot (${origin}, ${version})` },
      body: formOf(message, thread.name),
      redirect: 'error',
      signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
    })
    const { data } = answerBody.safeParse(await response.json().catch(() => undefined))
    return { ...data, response }
  }

  const answer = await execute({ id: threadId })
  const needsThread = answer.code === (threadId ? UNKNOWN_CHANNEL : FORUM_NEEDS_THREAD)
  if (!needsThread) return outcomeOf(answer, clock())
  const started = await execute({ name: threadName })
  return started.response.ok ? { is: 'sent', startedThreadId: started.channel_id } : outcomeOf(started, clock())
}
