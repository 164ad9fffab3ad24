import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { faultOf } from '#contract/faults.ts'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { outageIn } from '../db/outage.ts'
import { readerOf } from '../languages.ts'
import { sendFailurePage, wantsPage } from './failure-page.ts'
import { isRead } from './request-kinds.ts'

declare module 'fastify' {
  interface FastifyRequest {
    /** A JSON body as it was sent, which is what a webhook's signature is of. */
    rawBody: string
  }
}

export const MOST_BODY_BYTES = 1024 * 1024

/** Fastify's own refusals, in words that say what to do. */
const FRAMEWORK_FAULTS: Record<string, string> = {
  FST_ERR_CTP_INVALID_JSON_BODY: 'The body is not valid JSON',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'Send the body as application/json',
  FST_ERR_BAD_URL: 'The address is not a valid URL',
}

/** Zod's own messages do not say which field they are about. Those that the contract words itself are left alone. */
function nameTheField(issue: z.core.$ZodRawIssue): string {
  const field = issue.path?.join('.') || 'The body'
  if (issue.input === undefined) return `${field} is required`
  const standard = z.config().localeError?.(issue)
  return `${field}: ${typeof standard === 'string' ? standard : 'Invalid input'}`
}

/** Makes every failure, whatever raised it, leave as `{ message, code, fields? }`. */
export function addErrorHandling(app: FastifyInstance): void {
  app.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (data) => {
    // Zod is faster without options, so only what has failed is parsed again for its messages.
    const first = schema.safeParse(data ?? {})
    const parsed = first.success ? first : schema.safeParse(data ?? {}, { error: nameTheField })
    if (parsed.success) return { value: parsed.data }
    return { error: httpPart === 'params' ? notFound('page') : invalidInput(parsed.error) }
  })
  app.setErrorHandler(sendFailure)
  app.setNotFoundHandler(async () => {
    throw notFound('page')
  })

  // Many clients label a call as JSON even when it has no body.
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.decorateRequest('rawBody', '')
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    request.rawBody = body
    return body ? parseJson(request, body, done) : done(null)
  })
}

export function sendFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const refusal = asRefusal(error, request)
  const { status, code, table, retryAfterSeconds } = refusal
  const { say } = readerOf(request)
  const message = say(refusal.words)
  const faults = refusal.fields && Object.entries(refusal.fields).map(([field, fault]) => [field, say(fault)])
  const fields = faults && Object.fromEntries(faults)
  // An outage fails thousands of requests, and their stacks would say nothing.
  if (status === 503) request.log.warn({ reason: (outageIn(error) ?? error).message }, 'the request was turned away')
  else if (status >= 500) request.log.error({ err: error }, 'the request failed')
  reply.status(status).header('cache-control', 'no-store')
  if (retryAfterSeconds) {
    reply.header('retry-after', retryAfterSeconds)
    if (wantsPage(request)) return sendFailurePage(reply, refusal.words, retryAfterSeconds)
  }
  return reply.type('application/json').send({ message, code, fields, table })
}

export function invalidInput({ issues }: z.ZodError): Refusal {
  // Reversed, so that the first fault of each field is the one that stays.
  const named = issues
    .filter((issue) => issue.path.length > 0)
    .slice(0, 100)
    .reverse()
  const fields = Object.fromEntries(named.map((issue) => [issue.path.join('.'), faultOf(issue)]))
  return new Refusal('invalid_input', { fault: faultOf(issues[0]) }).withFields(fields)
}

function asRefusal(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error
  const outage = outageIn(error)
  if (outage) return new Refusal(outage.kind === 'unconfirmed' && isRead(request) ? 'unavailable' : outage.kind)
  const { code, message, statusCode = 500 } = error
  if (statusCode >= 500) return new Refusal('server_error')
  if (statusCode === 413) return new Refusal('too_large', { limit: '1 MB' })
  return Object.assign(new Refusal('invalid_input', { fault: FRAMEWORK_FAULTS[code] ?? message }), {
    status: statusCode,
  })
}
