import multipart from '@fastify/multipart'
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify'
import { z } from 'zod'
import { API_BASE } from '#contract/base.ts'
import type { Call } from '#contract/call.ts'
import { type CallName, calls, type Parsed } from '#contract/calls.ts'
import { failure } from '#contract/fields.ts'
import { encodeFor } from '#contract/words.ts'
import type { Context } from '../context.ts'
import { answerOnce, IDEMPOTENCY_NOTE } from '../idempotency/answer-once.ts'
import { readerOf } from '../languages.ts'
import { sharedReads } from '../share-read.ts'
import type { Access } from './access.ts'

declare module 'fastify' {
  interface FastifySchema {
    'x-open-to-keys'?: boolean
  }
}

export interface Input<Name extends CallName> {
  params: Parsed<Name, 'params'>
  query: Parsed<Name, 'query'>
  body: Parsed<Name, 'body'>
}

/** An answer that the handler has made itself: a file, a stream, or JSON that already passed the call's schema. */
export class Sent {
  constructor(readonly reply: FastifyReply) {}
}

type Handler<Name extends CallName, Caller> = (
  call: Input<Name> & { caller: Caller; acting: Context; request: FastifyRequest; reply: FastifyReply },
) => Promise<Parsed<Name> | Sent>

const JSON_TYPE = 'application/json; charset=utf-8'

interface Options {
  shared?: boolean
  once?: boolean
  /** Runs before the input is checked, and may send an answer that it has kept for this very address. */
  fromMemory?: (reply: FastifyReply) => Sent | undefined
}

/** For a read that is the same for all who may make it, and that every viewer repeats when a result comes in. */
export const SHARED = { shared: true }

/**
 * For a change that a retry would make twice: it takes an `Idempotency-Key`. Its handler runs in one transaction, so it
 * must use `acting` for every query.
 */
export const ONCE = { once: true }

export type Route = <Name extends CallName, Caller>(
  name: Name,
  access: Access<Caller, Input<NoInfer<Name>>>,
  handle: Handler<NoInfer<Name>, NoInfer<Caller>>,
  options?: Options,
) => void

/** Gives the function that serves a call of the contract, under an access rule. */
export function createRouter(app: FastifyInstance, ctx: Context, tag: string): Route {
  return <Name extends CallName, Caller>(
    name: Name,
    access: Access<Caller, Input<Name>>,
    handle: Handler<Name, Caller>,
    options?: Options,
  ) => {
    const call: Call = calls[name]
    const [method = '', path] = name.split(' ')
    const { identify, authorize, actorOf, openToKeys = false } = access
    const { shared, once, fromMemory } = options ?? {}
    if (fromMemory && authorize) throw new Error(`${name} would answer from memory before its access rule has run`)
    const isStream = call.produces === 'text/event-stream'
    const callers = new WeakMap<FastifyRequest, Caller>()

    const route: RouteOptions = {
      method,
      url: API_BASE + path,
      exposeHeadRoute: !isStream,
      config: { access: access.name, openToKeys, isStream },
      schema: {
        tags: [tag],
        summary: call.summary,
        description: once ? `Open to ${access.name}. ${IDEMPOTENCY_NOTE}` : `Open to ${access.name}.`,
        'x-open-to-keys': openToKeys,
        security: securityOf(access),
        ...(call.params && { params: call.params }),
        ...(call.query && { querystring: call.query }),
        ...(call.body && { body: call.body }),
        ...(call.upload && { consumes: ['multipart/form-data'], body: formOf(call) }),
        response: { 200: successOf(call), default: failure },
      },
      handler: async (request, reply) => {
        // The validator has replaced each part with what its schema made of it.
        const input = { params: request.params, query: request.query, body: request.body } as Input<Name>
        const { params, query, body } = input
        const caller = callers.get(request) as Caller
        if (authorize) await authorize(ctx, caller, input)
        reply.header('cache-control', 'no-store')
        const reader = readerOf(request)
        const acting = actorOf ? { ...ctx, actorId: actorOf(caller), language: reader.language } : ctx
        const answer = (acting: Context) => handle({ params, query, body, caller, acting, request, reply })
        const serialize = (whole: object) => encodeFor(reader, () => String(reply.serialize(whole)))
        if (once) {
          const json = await answerOnce(acting, request, async (inTransaction) =>
            serialize({ data: await answer(inTransaction) }),
          )
          return reply.type(JSON_TYPE).send(json)
        }
        const data = shared ? await sharedReads(ctx)(request.url, () => answer(acting)) : await answer(acting)
        if (data instanceof Sent) return data.reply
        return reply.type(JSON_TYPE).send(serialize(call.beside ? Object.assign({ data }, data) : { data }))
      },
    }
    if (identify) {
      route.onRequest = async (request) => {
        callers.set(request, await identify(ctx, request))
      }
    }
    if (fromMemory) {
      route.preParsing = (_request, reply, _body, next) => {
        const sent = fromMemory(reply)
        if (!sent) next()
      }
    }
    // Only where it is needed, since the plugin adds three hooks to every request.
    if (call.upload)
      void app.register(async (scope) => {
        await scope.register(multipart)
        scope.route(route)
      })
    else app.route(route)
  }
}

function securityOf({ needsToken, openToKeys }: Pick<Access<unknown>, 'needsToken' | 'openToKeys'>) {
  const schemes = openToKeys ? ['bearer', 'apiKey'] : ['bearer']
  return needsToken ? schemes.map((scheme) => ({ [scheme]: [] })) : []
}

function formOf({ options }: Call) {
  return z.object({ file: z.file().optional(), ...(options && { options: options.optional() }) })
}

function successOf({ produces, data = z.null(), beside }: Call) {
  return produces ? { content: { [produces]: { schema: z.string() } } } : z.object({ data, ...beside })
}
