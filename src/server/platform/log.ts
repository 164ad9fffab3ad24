import { DrizzleQueryError } from 'drizzle-orm'
import { type DestinationStream, type Logger, pino } from 'pino'

export type Log = Logger

/** JSON lines. Bodies, headers, query strings and SQL parameters are never written: any of them can hold a secret. */
export function createLog(level: string, destination?: DestinationStream): Log {
  const serializers = {
    req: (request: { method: string; url: string }) => ({ method: request.method, path: request.url.split('?')[0] }),
    res: (reply: { statusCode: number }) => ({ status: reply.statusCode }),
    err: describeError,
  }
  return pino({ level, serializers, timestamp: pino.stdTimeFunctions.isoTime }, destination)
}

function describeError(error: unknown): object {
  // Drizzle spells the parameters out in its message, so only the driver's error under it is kept.
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query }
  if (!(error instanceof Error)) return { message: String(error) }
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: error.message,
    stack: error.stack,
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  }
}
