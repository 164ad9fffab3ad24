import { connect } from 'node:net'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { type Answer, type Connection, openConnection, requestOf } from './connection.ts'

/** Past this, a call waits for a connection. A process may open only so many files. */
const MOST_CONNECTIONS = 1000
/** As the app's own. */
const TIMEOUT_MS = 30_000
/** As nginx does. The server closes an idle connection after 72 seconds, and a call sent in that moment is lost. */
const LONGEST_IDLE_MS = 60_000

export type Wire = ReturnType<typeof createWire>

function withoutChunkSizes(body: Buffer): Buffer {
  const chunks: Buffer[] = []
  for (let start = 0; start < body.length; ) {
    const first = body.indexOf('\r\n', start) + 2
    const size = Number.parseInt(body.toString('latin1', start, first), 16)
    chunks.push(body.subarray(first, first + size))
    start = first + size + 2
  }
  return Buffer.concat(chunks)
}

export function textOf({ head, body }: Answer): string {
  const bytes = /transfer-encoding: chunked/i.test(head) ? withoutChunkSizes(body) : body
  if (/content-encoding: br/i.test(head)) return String(brotliDecompressSync(bytes))
  return String(/content-encoding: gzip/i.test(head) ? gunzipSync(bytes) : bytes)
}

/** Stands for the proxy: a connection for each stream, a pool for the other calls, and the processes taking turns. */
export function createWire(ports: number[]) {
  const idle = new Map(ports.map((port) => [port, [] as Connection[]]))
  const waiting: (() => void)[] = []
  let busy = 0
  let turns = 0
  const nextPort = () => ports[turns++ % ports.length] ?? 0

  async function send(request: string, deadline: number): Promise<Answer> {
    const port = nextPort()
    const pool = idle.get(port) ?? []
    while (pool[0] && pool[0].idleMs() > LONGEST_IDLE_MS) pool.shift()?.close()
    let connection = pool.pop()
    while (connection && !connection.isOpen()) connection = pool.pop()
    connection ??= await openConnection(port)
    const timeout = setTimeout(connection.giveUp, deadline - performance.now())
    const answer = await connection.ask(request).finally(() => clearTimeout(timeout))
    pool.push(connection)
    return answer
  }

  return {
    async ask(request: string): Promise<Answer> {
      const deadline = performance.now() + TIMEOUT_MS
      if (busy < MOST_CONNECTIONS) busy++
      else await new Promise<void>((resume) => waiting.push(resume))
      return send(request, deadline).finally(() => {
        const next = waiting.shift()
        if (next) next()
        else busy--
      })
    },

    /** Ends when the stream does, and gives its status, which is 0 where no server answered. */
    listen(address: string, token: string | undefined, signal: AbortSignal, hear: (text: string) => void) {
      const socket = connect({ port: nextPort(), host: '127.0.0.1', noDelay: true, signal }).setEncoding('utf8')
      socket.write(requestOf(`GET ${address}`, { token }))
      let status = 0
      let unread = ''
      socket.on('data', (text: string) => {
        status ||= Number(text.slice(9, 12))
        const lines = (unread + text).split('\r\n')
        unread = lines.pop() ?? ''
        // Between the head's lines and the chunks' sizes, only events end in an empty line.
        for (const line of lines) if (line.endsWith('\n\n')) hear(line)
        if (status !== 200 || lines.includes('0')) socket.destroy()
      })
      return new Promise<number>((end) => socket.on('error', () => {}).on('close', () => end(status)))
    },

    close(): void {
      for (const pool of idle.values()) for (const { close } of pool.splice(0)) close()
    },
  }
}
