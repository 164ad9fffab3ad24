import { createHash } from 'node:crypto'
import { brotliCompressSync, constants, gzipSync } from 'node:zlib'
import type { FastifyReply } from 'fastify'
import { Sent } from './router.ts'

export interface Tagged {
  bytes: Buffer
  etag: string
  /** Filled as they are asked for, so that text which is sent often is compressed once. */
  compressed?: Partial<Record<keyof typeof COMPRESS, Buffer>>
}

const COMPRESS = {
  br: (bytes: Buffer) => brotliCompressSync(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: gzipSync,
}

/** A client that weighs its choices is left to the compression plugin. */
function encodingFor(accepted: string): keyof typeof COMPRESS | undefined {
  if (accepted.includes(';')) return undefined
  if (accepted.includes('br')) return 'br'
  return accepted.includes('gzip') ? 'gzip' : undefined
}

/** A call's answer, made once for many callers. `data` must have passed the call's schema. */
export function taggedAnswer(data: unknown): Tagged {
  return taggedText(Buffer.from(JSON.stringify({ data })))
}

export function taggedText(bytes: Buffer): Tagged {
  // Weak, because the same answer is sent compressed and plain.
  return { bytes, compressed: {}, etag: `W/"${createHash('sha1').update(bytes).digest('base64url')}"` }
}

export function sendTaggedAnswer(reply: FastifyReply, answer: Tagged): Sent {
  return sendTagged(reply, 'application/json; charset=utf-8', answer)
}

/** Sends bytes that a client may keep, and has to ask about before it uses them again. */
export function sendTagged(reply: FastifyReply, type: string, { bytes, etag, compressed }: Tagged): Sent {
  const { headers } = reply.request
  reply.header('cache-control', 'no-cache').header('etag', etag)
  const varies = reply.getHeader('vary')
  if (compressed) reply.header('vary', varies ? `${varies}, accept-encoding` : 'accept-encoding')
  if (headers['if-none-match']?.includes(etag)) return new Sent(reply.status(304).send())
  const encoding = encodingFor(headers['accept-encoding'] ?? '')
  if (!compressed || !encoding) return new Sent(reply.type(type).send(bytes))
  compressed[encoding] ??= COMPRESS[encoding](bytes)
  return new Sent(reply.type(type).header('content-encoding', encoding).send(compressed[encoding]))
}
