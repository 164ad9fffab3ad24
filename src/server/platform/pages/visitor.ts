import type { FastifyInstance } from 'fastify'
import { addressOf, type CallParts } from '#contract/base.ts'
import { notFound } from '#contract/not-found.ts'
import { FOR_A_PAGE } from '../http/request-kinds.ts'
import type { Ask } from './preview.ts'

export type Visitor = ReturnType<typeof createVisitor>

/**
 * Reads through the API's own routes and without a token, so that a page can carry nothing that a stranger would not be
 * given. It makes each call once.
 */
export function createVisitor(app: FastifyInstance, language: string, remoteAddress: string) {
  const headers = { ...FOR_A_PAGE, 'accept-language': language }
  const reads = new Map<string, Promise<{ statusCode: number; body: string }>>()

  function read(url: string) {
    const reading = reads.get(url) ?? app.inject({ url, headers, remoteAddress })
    reads.set(url, reading)
    return reading
  }

  const ask: Ask = async (name, input) => {
    const { statusCode, body } = await read(addressOf(name, input))
    if (statusCode === 404) throw notFound('page')
    if (statusCode !== 200) throw new Error(`${name} answered ${statusCode}`)
    return JSON.parse(body).data
  }

  async function askIfPublic(name: string, input: CallParts): Promise<unknown> {
    const { statusCode, body } = await read(addressOf(name, input))
    return statusCode === 200 ? JSON.parse(body).data : undefined
  }

  /** Each answer so far, by its address. */
  async function heard(): Promise<Map<string, string>> {
    const bodies = new Map<string, string>()
    for (const [url, reading] of reads) bodies.set(url, (await reading).body)
    return bodies
  }

  async function hearsTheSame(earlier: Map<string, string>): Promise<boolean> {
    const same = await Promise.all([...earlier].map(async ([url, body]) => (await read(url)).body === body))
    return same.every(Boolean)
  }

  return { ask, askIfPublic, heard, hearsTheSame }
}
