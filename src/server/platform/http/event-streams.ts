import type { OutgoingHttpHeaders, ServerResponse } from 'node:http'
import type { FastifyInstance, FastifyReply } from 'fastify'
import type { Events } from '../events.ts'

const HEARTBEAT_MS = 25_000
const MOST_UNREAD_BYTES = 64 * 1024

export type EventStreams = ReturnType<typeof createEventStreams>

/** Passes changes on to browsers as server-sent events. An event says only what to reload, never the data. */
export function createEventStreams(app: FastifyInstance, events: Events) {
  const viewers = new Map<string, Set<ServerResponse>>()
  const everyone = () => new Set([...viewers.values()].flatMap((streams) => [...streams]))

  function send(streams: Iterable<ServerResponse>, text: string): void {
    const bytes = Buffer.from(text)
    for (const stream of streams) {
      if (stream.writableLength > MOST_UNREAD_BYTES) stream.destroy()
      else stream.write(bytes)
    }
  }

  /** A browser reconnects by itself, and reloads when it does. */
  function endAll(): void {
    for (const stream of everyone()) stream.end()
    viewers.clear()
  }

  events.subscribe({
    onChange({ topics, name }) {
      for (const topic of topics) send(viewers.get(topic) ?? [], `event: ${name}\ndata: {"_id":"${topic}"}\n\n`)
    },
    onGap: endAll,
  })

  // Proxies and carriers cut a connection that stays silent.
  const heartbeat = setInterval(() => send(everyone(), ':\n\n'), HEARTBEAT_MS).unref()
  app.addHook('preClose', async () => {
    clearInterval(heartbeat)
    endAll()
  })

  return {
    count: () => everyone().size,
    open(reply: FastifyReply, ...topics: string[]): FastifyReply {
      const stream = reply.hijack().raw
      if (stream.destroyed) return reply
      const headers = { ...reply.getHeaders(), 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' }
      stream.writeHead(200, headers as OutgoingHttpHeaders).write('retry: 2000\n\n')

      for (const topic of topics) {
        const streams = viewers.get(topic) ?? new Set()
        viewers.set(topic, streams.add(stream))
        stream.once('close', () => {
          streams.delete(stream)
          if (viewers.get(topic)?.size === 0) viewers.delete(topic)
        })
      }
      return reply
    },
  }
}
