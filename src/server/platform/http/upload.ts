import type { FastifyRequest } from 'fastify'
import type { z } from 'zod'
import { Refusal } from '#contract/refusals.ts'
import { invalidInput, MOST_BODY_BYTES } from './errors.ts'

/** The one file of a multipart form, and the text of its `options` field. */
export async function readUpload(request: FastifyRequest, thing: string, mostBytes: number) {
  const limits = { fileSize: mostBytes, files: 1, fields: 10, fieldSize: MOST_BODY_BYTES }
  let [file, options, tooLarge]: [Buffer | undefined, string, boolean] = [undefined, '{}', false]
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'file') {
        file = await part.toBuffer().finally(() => {
          tooLarge = part.file.truncated
        })
      } else if (part.fieldname === 'options') {
        options = typeof part.value === 'string' ? part.value : JSON.stringify(part.value)
      }
    }
  } catch {
    // Whatever fails here is a body that is not a whole multipart form.
    file = undefined
  }
  if (tooLarge) throw new Refusal('too_large', { limit: `${mostBytes / 2 ** 20} MB` })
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
