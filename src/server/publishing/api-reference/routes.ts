import type { FastifyInstance, FastifyReply } from 'fastify'
import { API_REFERENCE_PATH } from '#contract/api-keys.ts'
import type { Config } from '#platform/config.ts'
import { anyone } from '#platform/http/access.ts'
import { originOf } from '#platform/http/origin.ts'
import { callPage, NO_SUCH_CALL } from './call-page.ts'
import { callsIn, type OpenApiDocument } from './document.ts'
import { createFrame, type Page } from './frame.ts'
import { listPage, subjectsOf } from './list-page.ts'

const LONGEST_SEARCH = 200

function readReference(app: FastifyInstance) {
  const calls = callsIn(app.swagger() as unknown as OpenApiDocument)
  return { calls, frame: createFrame(subjectsOf(calls)) }
}

/** Plain pages without script, made from the OpenAPI document: a list of the calls, and a page for each. */
export function addApiReference(app: FastifyInstance, config: Config): void {
  const options = { config: { access: anyone.name } }
  let read: ReturnType<typeof readReference> | undefined
  /** At the first visit, since the document is whole only once every route is there. */
  function reference() {
    read ??= readReference(app)
    return read
  }

  const send = (reply: FastifyReply, page: Page) =>
    reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(reference().frame(page))

  app.get<{ Querystring: Record<string, unknown> }>(API_REFERENCE_PATH, options, async ({ query }, reply) => {
    const words = typeof query.q === 'string' ? query.q.trim().slice(0, LONGEST_SEARCH) : ''
    return send(reply, listPage(reference().calls, { words, onlyForKeys: query.keys === '1' }))
  })

  app.get<{ Params: { slug: string } }>(`${API_REFERENCE_PATH}/:slug`, options, async (request, reply) => {
    const { params } = request
    if (!params.slug) return reply.redirect(API_REFERENCE_PATH)
    const call = reference().calls.find(({ slug }) => slug === params.slug)
    if (!call) return send(reply.status(404), NO_SUCH_CALL)
    return send(reply, callPage(call, originOf(request, config)))
  })
}
