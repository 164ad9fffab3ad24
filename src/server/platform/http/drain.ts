import type { Socket } from 'node:net'
import type { FastifyInstance } from 'fastify'

/** How long requests under way get to finish at shutdown. */
const DRAIN_MS = 10_000

/** Gives the way to close a server, which waits for requests under way and for nothing else. Call it before listening. */
export function prepareToDrain(app: FastifyInstance): () => Promise<void> {
  const { server } = app
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => {
    sockets.add(socket)
    socket.once('close', () => sockets.delete(socket))
  })

  function closeUnused(): void {
    // One that was busy when closing began would otherwise stay open, idle, for its whole keep-alive.
    server.closeIdleConnections()
    // Browsers connect ahead of need, and Node does not count such a connection as idle.
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy()
  }

  return async () => {
    const closing = setInterval(closeUnused, 50)
    const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS)
    await app.close()
    clearInterval(closing)
    clearTimeout(cutOff)
  }
}
