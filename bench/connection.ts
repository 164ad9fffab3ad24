import { once } from 'node:events'
import { connect } from 'node:net'

export interface Answer {
  status: number
  head: string
  body: Buffer
}

export interface RequestParts {
  token?: string
  body?: object
  etag?: string
  cookie?: string
  languages?: string
}

export function requestOf(line: string, { token, body, etag, cookie, languages }: RequestParts = {}): string {
  const json = JSON.stringify(body) ?? ''
  return [
    `${line} HTTP/1.1`,
    'host: 127.0.0.1',
    'accept-encoding: gzip, deflate, br',
    ...(token ? [`authorization: Bearer ${token}`] : []),
    ...(cookie ? [`cookie: ${cookie}`] : []),
    ...(languages ? [`accept-language: ${languages}`] : []),
    ...(etag ? [`if-none-match: ${etag}`] : []),
    ...(body ? ['content-type: application/json', `content-length: ${Buffer.byteLength(json)}`] : []),
    '',
    json,
  ].join('\r\n')
}

/** A bare socket. An HTTP client would cost as much as the baselines do, and so flatter every ratio. */
export async function openConnection(port: number) {
  const socket = connect({ port, host: '127.0.0.1', noDelay: true })
  await once(socket, 'connect')
  let received: Buffer = Buffer.alloc(0)
  let heardAt = performance.now()
  let hear: () => void = () => {}
  let fail: (error: Error) => void = () => {}
  socket.on('data', (chunk) => {
    received = received.length > 0 ? Buffer.concat([received, chunk]) : chunk
    heardAt = performance.now()
    hear()
  })
  socket.on('error', () => {}).on('close', () => fail(new Error('The server closed a connection')))

  function until<T>(read: () => T | undefined): Promise<T> {
    received = Buffer.alloc(0)
    return new Promise((resolve, reject) => {
      fail = reject
      hear = () => {
        const found = read()
        if (found) resolve(found)
      }
    })
  }

  function wholeAnswer(): Answer | undefined {
    const start = received.indexOf('\r\n\r\n') + 4
    const head = received.toString('latin1', 0, start)
    const body = received.subarray(start)
    const status = Number(head.slice(9, 12))
    const length = status === 304 ? '0' : /content-length: (\d+)/i.exec(head)?.[1]
    const whole = start > 3 && (length ? body.length >= Number(length) : body.includes('\r\n0\r\n\r\n'))
    return whole ? { status, head, body } : undefined
  }

  return {
    ask(request: string): Promise<Answer> {
      socket.write(request)
      return until(wholeAnswer)
    },
    send: (request: string) => socket.write(request),
    /** For an event stream. */
    awaitText: (text: string) => until(() => received.includes(text)),
    isOpen: () => socket.readyState === 'open',
    idleMs: () => performance.now() - heardAt,
    giveUp(): void {
      fail(new Error('No answer came in time'))
      socket.destroy()
    },
    close: () => socket.destroy(),
  }
}

export type Connection = Awaited<ReturnType<typeof openConnection>>

/** A hundred at a time, so that none overflows the queue of a listening socket. */
export async function openConnections(port: number, count: number, greet: (opened: Connection) => Promise<unknown>) {
  const all: Connection[] = []
  while (all.length < count) {
    const batch = await Promise.all(
      Array.from({ length: Math.min(100, count - all.length) }, () => openConnection(port)),
    )
    await Promise.all(batch.map(greet))
    all.push(...batch)
  }
  return all
}

/** Sends each request on an open connection of its own, all in one moment, and times the last answer. */
export async function burst(port: number, requests: string[], beforehand?: () => Promise<void>) {
  const connections = await openConnections(port, requests.length, (opened) => opened.ask(requestOf('GET /healthz')))
  await beforehand?.()
  const start = performance.now()
  const answers = await Promise.all(connections.map(({ ask }, index) => ask(requests[index] ?? '')))
  const ms = performance.now() - start
  for (const { close } of connections) close()
  return { ms, answers }
}
