import { addressOf } from '#contract/base.ts'
import type { CallName, Wire } from '#contract/calls.ts'
import { URGENT_HEADER } from '#contract/urgent.ts'
import type { TableStart } from '#rules/sheets/column-names.ts'
import { setServerTime } from '#ui/clock.ts'
import { LANGUAGE, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { currentUserId, expireSession, readToken, storeToken } from './session.ts'
import { areReadsUrgent, noteRefusedRead } from './site-busy.ts'

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 where no answer came. */
    readonly status = 0,
    readonly code = 'no_answer',
    readonly fields?: Record<string, string>,
    readonly retryAfterSeconds?: number,
    /** The start of a refused sheet. */
    readonly table?: TableStart,
  ) {
    super(message)
  }
}

export const isRefusal = (code: string, error: unknown): error is ApiError =>
  error instanceof ApiError && error.code === code

/** Whether the same call could go better in a moment. A refusal of the call itself cannot. */
export const worthRetrying = (error: Error) => !(error instanceof ApiError && error.status >= 400 && error.status < 500)

/** The server's own words, or `fallback` where it gave none. */
export function messageOf(error: Error, fallback: string): string {
  return error instanceof ApiError && error.status === 0 ? fallback : error.message
}

/** A `catch` that fails with the server's own words, or with `fallback`. */
export const withFallbackMessage =
  (fallback: string) =>
  (error: Error): never => {
    throw new Error(messageOf(error, fallback))
  }

/** A `catch` for a form: a toast says what failed, and the form shows why. */
export const toastAndRethrow =
  (message: string) =>
  (error: Error): never => {
    toast.error(message)
    throw error
  }

type Part<Name extends CallName, P extends 'params' | 'query' | 'body'> = [Wire<Name, P>] extends [never]
  ? unknown
  : Partial<Wire<Name, P>> extends Wire<Name, P>
    ? { [K in P]?: Wire<Name, P> }
    : { [K in P]: Wire<Name, P> }

export type Input<Name extends CallName> = Part<Name, 'params'> &
  Part<Name, 'query'> &
  Part<Name, 'body'> & { file?: File | File[]; options?: object; signal?: AbortSignal; idempotencyKey?: string }

interface AnyInput {
  params?: Record<string, unknown>
  query?: Record<string, unknown>
  body?: unknown
  file?: File | File[]
  options?: object
  signal?: AbortSignal
  idempotencyKey?: string
}

const TIMEOUT_MS = 30_000
const STALE_TOKEN = ['session_expired', 'sign_in_required']

/** Makes a call of the contract. Only its types are imported, so no schema reaches a page that has no form. */
export async function api<Name extends CallName>(name: Name, input: Input<Name>): Promise<Wire<Name>> {
  return (await jsonOf(await request(name, input))).data
}

/** The same, for an answer that is a file or a stream. */
export async function request<Name extends CallName>(name: Name, input: Input<Name>): Promise<Response> {
  const token = readToken()
  const asker = currentUserId()
  try {
    return await send(name, input as AnyInput, token)
  } catch (error) {
    if (!(token && error instanceof ApiError && STALE_TOKEN.includes(error.code))) throw error
    if (readToken() === token) await refresh(token)
    // One person's call is not made again as the next person's.
    if ((currentUserId() ?? asker) !== asker) throw error
    return send(name, input as AnyInput, readToken())
  }
}

let refreshing: Promise<void> | undefined

/**
 * Calls that fail together share one refresh. Only a refusal ends the session: a lost signal does not. An answer that
 * comes after a logout or another sign-in changes nothing.
 */
function refresh(staleToken: string): Promise<void> {
  refreshing ??= send('POST /user/refresh', {})
    .then(jsonOf)
    .then(({ accessToken }) => {
      if (readToken() === staleToken) storeToken(accessToken)
    })
    .catch((error: ApiError) => {
      if (error.status !== 401) throw error
      if (readToken() !== staleToken) return
      expireSession()
      toast.error(error.message)
    })
    .finally(() => {
      refreshing = undefined
    })
  return refreshing
}

async function send(name: CallName, input: AnyInput, token?: string): Promise<Response> {
  const [method] = name.split(' ')
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {})
  headers.set('accept-language', LANGUAGE)
  if (input.body) headers.set('content-type', 'application/json')
  if (input.idempotencyKey) headers.set('idempotency-key', input.idempotencyKey)
  if (areReadsUrgent()) headers.set(URGENT_HEADER, '1')
  const form = input.file && new FormData()
  if (input.options) form?.set('options', JSON.stringify(input.options))
  for (const file of [input.file ?? []].flat()) form?.append('file', file)

  const response = await fetch(addressOf(name, input), {
    method,
    headers,
    body: form ?? JSON.stringify(input.body),
    signal: input.signal ?? (form ? undefined : AbortSignal.timeout(TIMEOUT_MS)),
  }).catch(unreachable)
  setServerTime(response.headers.get('date'))
  if (response.ok) return response
  const { message, code, fields, table } = await jsonOf(response)
  const retryAfterSeconds = Number(response.headers.get('retry-after')) || undefined
  if (code === 'overloaded' && method === 'GET' && name !== 'GET /events') noteRefusedRead(retryAfterSeconds)
  throw new ApiError(message, response.status, code, fields, retryAfterSeconds, table)
}

const jsonOf = (response: Response) => response.json().catch(unreachable)

function unreachable(): never {
  throw new ApiError(t('We cannot reach Assemble. Check your connection and try again'))
}
