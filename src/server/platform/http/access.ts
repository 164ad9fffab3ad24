import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { Context } from '../context.ts'

/** Who may make a call. */
export interface Access<Caller, Input = unknown> {
  /** Completes "Open to …" in the OpenAPI document. */
  name: string
  needsToken: boolean
  /** Runs before the body is read. Absent where it does not matter who calls. */
  identify?: (ctx: Context, request: FastifyRequest) => Promise<Caller>
  actorOf?: (caller: Caller) => Context['actorId']
  /** Runs once the input has passed its schema, and throws a refusal. */
  authorize?: (ctx: Context, caller: Caller, input: Input) => Promise<void>
}

export const anyone: Access<undefined> = { name: 'anyone', needsToken: false }

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: string
  }
}

export function requireAccessRules(app: FastifyInstance): void {
  app.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${method} ${url} declares no access rule`)
  })
}
