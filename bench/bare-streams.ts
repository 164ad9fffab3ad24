// For the evening's baseline: the same streams and events as the product.
import type { ServerResponse } from 'node:http'
import type { FastifyInstance } from 'fastify'
import { spreadFor } from '#platform/http/stream-topics.ts'

export interface BareNews {
  kind: 'room' | 'result'
  tournamentId: string
  groupId: string
  tokens: string[]
}

/** The product alerts a lobby to its room from the scheduler, within a second. */
const ROOM_ALERT_MS = 500

const eventText = (name: string, data: object) => `event: ${name}\ndata: ${JSON.stringify(data)}\n\n`

export function addBareStreams(app: FastifyInstance): void {
  const byToken = new Map<string, ServerResponse>()
  const ofEveryGroup = new Set<ServerResponse>()

  app.get<{ Querystring: { everyGroupOf?: string } }>('/api/v1/events', ({ headers, query }, reply) => {
    const stream = reply.hijack().raw
    stream
      .writeHead(200, { 'content-type': 'text/event-stream' })
      .write(eventText('open', { knownMs: 300_000, waitMs: 0 }))
    byToken.set(headers.authorization?.slice('Bearer '.length) ?? '', stream)
    if (query.everyGroupOf) ofEveryGroup.add(stream.on('close', () => ofEveryGroup.delete(stream)))
  })

  let beats = 0
  setInterval(() => {
    let index = beats++
    for (const stream of byToken.values()) if (index++ % 25 === 0) stream.write(':\n\n')
  }, 1000)

  app.post<{ Body: BareNews }>('/news', async ({ body: { kind, tournamentId: _id, groupId, tokens } }) => {
    const name = kind === 'room' ? 'room' : 'standings'
    const lobby = tokens.flatMap((token) => byToken.get(token) ?? [])
    const alert = eventText('alerts', { _id })
    const news = eventText(name, { _id, groupId }) + (kind === 'result' ? alert : '')
    for (const stream of lobby) stream.write(news)
    const spreadMs = spreadFor('everyGroupOf', ofEveryGroup.size)
    const forAll = eventText(name, { _id, someGroups: true, spreadMs })
    for (const stream of ofEveryGroup) stream.write(forAll)
    if (kind === 'room') setTimeout(() => lobby.map((stream) => stream.write(alert)), ROOM_ALERT_MS)
    return {}
  })
}
