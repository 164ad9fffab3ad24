import { type FastifyReply, type FastifyRequest, LogController } from 'fastify'

/** One line for each request. A read that went well is only `debug`, since one result makes thousands of them. */
export class RequestLog extends LogController {
  override incomingRequest(): void {}

  override requestCompleted(err: Error | null | undefined, req: FastifyRequest, res: FastifyReply): void {
    const usualLevel = req.method === 'GET' && res.statusCode < 400 ? 'debug' : 'info'
    const level = err ? 'warn' : usualLevel
    res.log[level]({ req, res, err: err ?? undefined, responseTime: res.elapsedTime }, 'request completed')
  }
}
