import type { FastifyRequest } from 'fastify'
import type { Config } from '../config.ts'

/** Where the site is reached: its public address, or without one the host that was asked. */
export function originOf(request: FastifyRequest, { publicUrl }: Config): string {
  return publicUrl ?? `http://${request.host}`
}
