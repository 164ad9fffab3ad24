import type { FastifyRequest } from 'fastify'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { Refusal } from '#contract/refusals.ts'

export async function uploadOf(request: FastifyRequest): Promise<Buffer> {
  const limits = { fileSize: MOST_IMAGE_BYTES, files: 1, fields: 10, fieldSize: 1000 }
  // Whatever fails here is a body that is not a whole multipart form.
  const part = await request.file({ limits }).catch(() => undefined)
  const file = await part?.toBuffer().catch(() => undefined)
  if (part?.file.truncated) throw new Refusal('too_large', { limit: '10 MB' })
  if (!file) throw new Refusal('invalid_input', { fault: 'Send the image as a multipart form, in a field called file' })
  return file
}
