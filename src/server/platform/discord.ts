import { z } from 'zod'
import type { Config } from './config.ts'

export const MOST_CHARACTERS = 2000
const TIMEOUT_MS = 15_000
const SUPPRESS_EMBEDS = 4

export interface Message {
  content: string
  /** PNG files. */
  images: Uint8Array[]
}

const tooFast = z.object({ retry_after: z.number().nonnegative() })

/**
 * Posts to a webhook, always at Discord's own origin. Gives the seconds to wait where Discord asks for that, and
 * throws where another try may help.
 */
export async function postToDiscord(
  config: Config,
  path: string,
  { content, images }: Message,
  signal: AbortSignal,
): Promise<'sent' | 'gone' | 'refused' | number> {
  const body = new FormData()
  body.set('payload_json', JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS }))
  for (const [index, png] of images.entries()) {
    body.set(`files[${index}]`, new File([new Uint8Array(png)], `page-${index + 1}.png`, { type: 'image/png' }))
  }
  // Without `wait`, Discord answers before it knows whether the message was saved.
  const response = await fetch(`${config.discordUrl}/api/webhooks/${path}?wait=true`, {
    method: 'POST',
    body,
    redirect: 'error',
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  })
  const answer = await response.json().catch(() => undefined)
  const { status } = response
  if (response.ok) return 'sent'
  if (status === 429)
    return tooFast.safeParse(answer).data?.retry_after ?? (Number(response.headers.get('retry-after')) || 60)
  if (status === 401 || status === 404) return 'gone'
  if (status === 400 || status === 413) return 'refused'
  throw new Error(`Discord answered ${status}`)
}
