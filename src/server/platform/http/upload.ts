import { buffer } from 'node:stream/consumers'
import type { FastifyRequest } from 'fastify'
import type { z } from 'zod'
import { Refusal } from '#contract/refusals.ts'
import { invalidInput, MOST_BODY_BYTES } from './errors.ts'

/** The one file of a multipart form, and the text of its `options` field. */
export async function readUpload(request: FastifyRequest, thing: string, mostBytes: number) {
  const tooLarge = new Refusal('too_large', { limit: `${mostBytes / 2 ** 20} MB` })
  if (Number(request.headers['content-length']) > mostBytes + MOST_BODY_BYTES) throw tooLarge
  const limits = { fileSize: mostBytes, files: 1, fields: 10, fieldSize: MOST_BODY_BYTES }
  let file: Buffer | undefined
  let options = '{}'
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'file') {
        // By itself, the parser reads on to the end of a file that is too large.
        const overflow = new Promise<undefined>((resolve) => part.file.once('limit', () => resolve(undefined)))
        if (!part.file.truncated) file = await Promise.race([overflow, buffer(part.file)])
        if (part.file.truncated) throw tooLarge
      } else if (part.fieldname === 'options') {
        options = typeof part.value === 'string' ? part.value : JSON.stringify(part.value)
      }
    }
  } catch (error) {
    if (error === tooLarge) throw error
    // Whatever else fails here is a body that is not a whole multipart form.
    file = undefined
  }
  if (file) return { file, options }
  throw new Refusal('invalid_input', { fault: `Send the ${thing} as a multipart form, in a field called file` })
}

export function parseOptions<T>(schema: z.ZodType<T>, text: string): T {
  let given: unknown
  try {
    given = JSON.parse(text)
  } catch {
    throw new Refusal('invalid_input', { fault: 'options is not valid JSON' })
  }
  const parsed = schema.safeParse(given)
  if (!parsed.success) throw invalidInput(parsed.error)
  return parsed.data
}
