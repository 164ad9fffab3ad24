import type { FastifyInstance } from 'fastify'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '../context.ts'
import { anyone } from './access.ts'

export function addHealthCheck(app: FastifyInstance, { databaseAnswers }: Context): void {
  app.get('/healthz', { config: { access: anyone.name }, logLevel: 'warn' }, async () => {
    if (!(await databaseAnswers())) throw new Refusal('unavailable')
    return { data: { status: 'ok' } }
  })
}
