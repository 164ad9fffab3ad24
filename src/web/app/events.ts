import { useEffect } from 'react'
import type { CallName } from '#contract/calls.ts'
import { request } from './api.ts'
import { reload } from './queries.ts'

const RECONNECT_MS = 3000
/** The server writes every 25 seconds. A connection that a carrier has dropped just goes quiet. */
const SILENCE_MS = 60_000

type StreamName = Extract<CallName, `${string}/events`>

/** Not an EventSource, which cannot send a token. Ends when the stream does. */
async function listen(name: StreamName, id: string, signal: AbortSignal, onEvent: (event?: string) => void) {
  const { body } = await request(name as 'GET /tournaments/:id/events', { params: { id }, signal })
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
  onEvent('open')
  let rest = ''
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    onEvent()
    const lines = (rest + chunk.value).split('\n')
    rest = lines.pop() ?? ''
    for (const line of new Set(lines)) if (line.startsWith('event: ')) onEvent(line.slice('event: '.length))
  }
}

/**
 * Follows the events of `id` while the tab is in view, and reloads the calls that each names. `open` stands for every
 * connection, since anything may have happened before it.
 */
export function useEventStream(name: StreamName, id: string | undefined, reloads: Record<string, CallName[]>): void {
  useEffect(() => {
    let connection: AbortController | undefined
    let heardAt = 0
    function onEvent(event = ''): void {
      heardAt = Date.now()
      if (reloads[event]) void reload(...reloads[event])
    }
    async function follow(): Promise<void> {
      if (document.hidden || (connection && Date.now() - heardAt > SILENCE_MS)) return connection?.abort()
      if (connection || !id) return
      connection = new AbortController()
      onEvent()
      // The timer tries again, whatever ended it.
      await listen(name, id, connection.signal, onEvent).catch(() => {})
      connection = undefined
    }
    void follow()
    const timer = setInterval(follow, RECONNECT_MS)
    document.addEventListener('visibilitychange', follow)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', follow)
      connection?.abort()
    }
  }, [name, id, reloads])
}
