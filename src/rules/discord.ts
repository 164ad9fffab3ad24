import { msg, type Words } from './messages.ts'

const WEBHOOK =
  /^https:\/\/(?:(?:ptb|canary)\.)?discord(?:app)?\.com\/api\/(?:v\d+\/)?webhooks\/(\d{15,22}\/[\w-]{20,120})\/?(\?.*)?$/
const THREAD_ID = /^\d{15,22}$/

/** What is kept of a webhook's URL: its id, its token and any thread. Nothing, if it is not Discord's. */
export function webhookPath(url: string): string | undefined {
  const [, path, query] = WEBHOOK.exec(url) ?? []
  const threadId = new URLSearchParams(query).get('thread_id')
  if (threadId === null) return path
  return THREAD_ID.test(threadId) ? `${path}?thread_id=${threadId}` : undefined
}

export const DISCORD_REFUSALS = ['thread', 'tag', 'filter', 'other'] as const
export type DiscordRefusal = (typeof DISCORD_REFUSALS)[number]

/** What the staff are told when Discord will not take a post. */
export const DISCORD_REFUSAL_TEXTS: Record<DiscordRefusal, Words> = {
  thread: msg(
    'Discord refused our last post, because its thread is locked or deleted. Unlock it, or paste the webhook again',
  ),
  tag: msg(
    "Discord refused our last post, because the forum needs a tag. Turn that off in the forum's settings, or use a text channel",
  ),
  filter: msg("Discord's filter blocked our last post. Check AutoMod in your server's settings"),
  other: msg("Discord refused our last post. Check the channel's settings, or paste the webhook of a text channel"),
}
