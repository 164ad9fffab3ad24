import type { FastifyRequest } from 'fastify'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { readUpload } from '#platform/http/upload.ts'

export async function readUploadedImage(request: FastifyRequest): Promise<Buffer> {
  const { file } = await readUpload(request, 'image', MOST_IMAGE_BYTES)
  return file
}
