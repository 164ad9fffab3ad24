import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { API_BASE } from '#contract/base.ts'
import type { Call } from '#contract/call.ts'
import { type CallName, calls, type Parsed } from '#contract/calls.ts'
import { failure } from '#contract/fields.ts'
import type { Context } from '../context.ts'
import type { Access } from './access.ts'

export interface Input<Name extends CallName> {
  params: Parsed<Name, 'params'>
  query: Parsed<Name, 'query'>
  body: Parsed<Name, 'body'>
}

/** An answer that the handler has made itself: a file, a stream, or JSON that already passed the call's schema. */
export class Sent {
  constructor(readonly reply: FastifyReply) {}
}

/** Sends bytes that a client may keep, and has to ask about before it uses them again. */
export function sendTagged(reply: FastifyReply, type: string, { bytes, etag }: { bytes: Buffer; etag: string }): Sent {
  reply.header('cache-control', 'no-cache').header('etag', etag)
  const unchanged = reply.request.headers['if-none-match']?.includes(etag)
  return new Sent(unchanged ? reply.status(304).send() : reply.type(type).send(bytes))
}

type Handler<Name extends CallName, Caller> = (
  call: Input<Name> & { caller: Caller; acting: Context; request: FastifyRequest; reply: FastifyReply },
) => Promise<Parsed<Name> | Sent>

export type Route = <Name extends CallName, Caller>(
  name: Name,
  access: Access<Caller, Input<NoInfer<Name>>>,
  handle: Handler<NoInfer<Name>, NoInfer<Caller>>,
) => void

/** Gives the function that serves a call of the contract, under an access rule. */
export function createRouter(app: FastifyInstance, ctx: Context, tag: string): Route {
  return <Name extends CallName, Caller>(
    name: Name,
    access: Access<Caller, Input<Name>>,
    handle: Handler<Name, Caller>,
  ) => {
    const call: Call = calls[name]
    const [method = '', path] = name.split(' ')
    const callers = new WeakMap<FastifyRequest, Caller>()

    app.route({
      method,
      url: API_BASE + path,
      exposeHeadRoute: call.produces !== 'text/event-stream',
      config: { access: access.name },
      schema: {
        tags: [tag],
        summary: call.summary,
        description: `Open to ${access.name}.`,
        security: access.needsToken ? [{ bearer: [] }] : [],
        ...(call.params && { params: call.params }),
        ...(call.query && { querystring: call.query }),
        ...(call.body && { body: call.body }),
        ...(call.upload && { consumes: ['multipart/form-data'], body: formOf(call) }),
        response: { 200: successOf(call), default: failure },
      },
      onRequest: async (request) => void callers.set(request, await access.identify(ctx, request)),
      handler: async (request, reply) => {
        // The validator has replaced each part with what its schema made of it.
        const input = { params: request.params, query: request.query, body: request.body } as Input<Name>
        const caller = callers.get(request) as Caller
        await access.authorize?.(ctx, caller, input)
        reply.header('cache-control', 'no-store')
        const acting = { ...ctx, actorId: access.actorOf?.(caller) }
        const data = await handle({ ...input, caller, acting, request, reply })
        if (data instanceof Sent) return data.reply
        return call.beside ? Object.assign({ data }, data) : { data }
      },
    })
  }
}

function formOf({ options }: Call) {
  return z.object({ file: z.file().optional(), ...(options && { options: options.optional() }) })
}

function successOf({ produces, data = z.null(), beside }: Call) {
  return produces ? { content: { [produces]: { schema: z.string() } } } : z.object({ data, ...beside })
}
