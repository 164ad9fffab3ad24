import type { FastifyRequest } from 'fastify'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { withUpload } from '#platform/http/upload.ts'

export function withUploadedImage<T>(request: FastifyRequest, use: (path: string) => Promise<T>): Promise<T> {
  return withUpload(request, { thing: 'image', mostBytes: MOST_IMAGE_BYTES }, ({ path }) => use(path))
}
