import type { FastifyRequest } from 'fastify'
import { MOST_IMAGE_BYTES } from '#contract/images.ts'
import { readUpload } from '#platform/http/upload.ts'

export const uploadOf = async (request: FastifyRequest) => (await readUpload(request, 'image', MOST_IMAGE_BYTES)).file
