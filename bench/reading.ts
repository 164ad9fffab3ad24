import assert from 'node:assert/strict'
import { openConnection, openConnections, type RequestParts, requestOf } from './connection.ts'
import { compare } from './measure.ts'
import { type Site, serveCopy } from './site.ts'

const READERS = 50
const READ_MS = 4000

/** How many answers a second an address gives, against bare Fastify sending the same bytes. */
export async function compareReading(site: Site, path: string, parts?: RequestParts) {
  const request = requestOf(`GET ${path}`, parts)
  const sample = await openConnection(site.port)
  const { head, body } = await sample.ask(request).finally(sample.close)
  await serveCopy(site, path, head, body)

  async function read(port: number): Promise<number> {
    const readers = await openConnections(port, READERS, ({ ask }) => ask(request))
    let answered = 0
    const start = performance.now()
    await Promise.all(
      readers.map(async ({ ask, close }) => {
        while (performance.now() - start < READ_MS) {
          const answer = await ask(request)
          assert.equal(answer.status, 200)
          answered++
        }
        close()
      }),
    )
    return (answered * 1000) / (performance.now() - start)
  }
  return compare(
    () => read(site.port),
    () => read(site.bareFastify),
  )
}
