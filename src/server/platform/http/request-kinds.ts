import { randomUUID } from 'node:crypto'
import type { FastifyRequest } from 'fastify'
import { OWN_ARTWORK } from './site-facts.ts'

export const BUILT_FILE = /^(assets\/[\w.-]+|[\w-]+\.(svg|png|ico|txt|webmanifest)|sw(-[a-z]+)?\.js)$/
export const NEVER_A_PAGE = /^(api|assets|artwork)(\/|$)/

/** The headers of a call that the server makes to itself for a page. Nobody outside the process can know them. */
export const FOR_A_PAGE = { 'x-for-a-page': randomUUID() }

/** The path, without its first slash, of a request that is for the web app and for no other route. */
const webPathOf = ({ params }: FastifyRequest) => (params as { '*'?: string } | null)?.['*']

export function isForAsset(request: FastifyRequest): boolean {
  const path = webPathOf(request)
  return path !== undefined && isRead(request) && (BUILT_FILE.test(path) || OWN_ARTWORK.test(path))
}

export function isForPage(request: FastifyRequest): boolean {
  const path = webPathOf(request)
  return path !== undefined && isRead(request) && !BUILT_FILE.test(path) && !NEVER_A_PAGE.test(path)
}

/** By the address as it was sent, so that no dot, escape or further slash can make it another page's. */
export const isForEmbed = (request: FastifyRequest) => isRead(request) && /^\/embed\/[\w-]+\/?(\?|$)/i.test(request.url)

export const isRead = ({ method }: FastifyRequest) => method === 'GET' || method === 'HEAD'

export const isPartOfPage = ({ headers }: FastifyRequest) => headers['x-for-a-page'] === FOR_A_PAGE['x-for-a-page']
