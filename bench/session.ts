import { addressOf } from '#contract/base.ts'
import { liveToken, signAccessToken } from '#people/accounts/access-tokens.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import { type Answer, type RequestParts, requestOf } from './connection.ts'
import { textOf, type Wire } from './wire.ts'

const HOUR_SECONDS = 3600

/** A signed-in browser's tokens. They are replaced here as they expire. */
export interface Session {
  token: string
  refreshToken?: string
  refreshing?: Promise<void>
}

/** Swaps the access token for one that was signed an hour ago. */
export function expireToken(ctx: Context, session: Session): void {
  const { userId, sessionId } = liveToken(ctx, session.token, HOUR_SECONDS)
  const clock = () => secondsAfter(ctx.clock(), -HOUR_SECONDS)
  session.token = signAccessToken({ ...ctx, clock }, userId, sessionId, {})
}

async function refresh(wire: Wire, session: Session): Promise<void> {
  const cookie = `assemble_refresh=${session.refreshToken}`
  const answer = await wire.ask(requestOf(`POST ${addressOf('/user/refresh', {})}`, { cookie, body: {} }))
  if (answer.status !== 200) throw new Error(`A refresh answered ${answer.status}`)
  session.token = JSON.parse(textOf(answer)).accessToken
  session.refreshToken = /assemble_refresh=([^;]+)/.exec(answer.head)?.[1]
}

/** As the app does: a call with an expired token is sent again after a refresh, which calls that fail together share. */
export async function askAs(
  wire: Wire,
  session: Session | undefined,
  line: string,
  parts: RequestParts,
): Promise<Answer> {
  const token = session?.token
  const answer = await wire.ask(requestOf(line, { ...parts, token }))
  if (answer.status !== 401 || !session) return answer
  if (session.token === token) {
    session.refreshing ??= refresh(wire, session).finally(() => {
      session.refreshing = undefined
    })
    await session.refreshing
  }
  return wire.ask(requestOf(line, { ...parts, token: session.token }))
}
