import type { FastifyReply } from 'fastify'
import { INCOMPLETE_NAMES, writeIncompleteNames } from '#rules/incomplete-names.ts'
import type { DrawnImage } from '../drawing.ts'
import { Sent } from './router.ts'
import { sendTagged } from './tagged.ts'

/** With a `version`, which must differ between languages, a client may keep the image. */
export function sendDrawnImage(reply: FastifyReply, { png, incompleteNames }: DrawnImage, version?: string): Sent {
  if (incompleteNames.length > 0) reply.header(INCOMPLETE_NAMES, writeIncompleteNames(incompleteNames))
  const bytes = Buffer.from(png.buffer, png.byteOffset, png.byteLength)
  if (!version) return new Sent(reply.type('image/png').send(bytes))
  reply.header('vary', 'accept-language, cookie')
  return sendTagged(reply, 'image/png', { bytes, etag: `W/"${version}"` })
}
