import { randomUUID } from 'node:crypto'
import { lstat, readdir, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { MultipartFile } from '@fastify/multipart'
import type { FastifyRequest } from 'fastify'
import type { z } from 'zod'
import { Refusal } from '#contract/refusals.ts'
import { msg } from '#rules/messages.ts'
import type { Log } from '../log.ts'
import { invalidInput, MOST_BODY_BYTES } from './errors.ts'

/** The one file of a multipart form, and the text of its `options` field. */
export interface Upload {
  path: string
  options: string
}

/** The same with several files, in the order sent. A name is the sender's, and only for showing. */
export interface Uploads {
  files: [UploadedFile, ...UploadedFile[]]
  options: string
}

export interface UploadedFile {
  name: string
  path: string
}

interface Expected {
  thing: string
  /** For all the files together. */
  mostBytes: number
  mostFiles?: number
}

const LONGEST_NAME = 100

/** For all of a process's uploads. Bytes count as they arrive, so a slow upload holds no room that it does not use. */
const MOST_HELD_BYTES = 2 ** 30
let heldBytes = 0

const FILE_PREFIX = 'assemble-upload-'
/** No request lasts so long, so an older file belongs to none, in this process or another. */
const ABANDONED_AFTER_MS = 3_600_000

const tooLarge = (mostBytes: number) => new Refusal('too_large', { limit: `${mostBytes / 2 ** 20} MB` })

/** Keeps an upload in a temporary file until `use` ends, so that it takes no memory while it arrives or waits its turn. */
export function withUpload<T>(request: FastifyRequest, expected: Expected, use: (upload: Upload) => Promise<T>) {
  return withUploads(request, expected, ({ files: [{ path }], options }) => use({ path, options }))
}

/** The same for up to `mostFiles` files. */
export async function withUploads<T>(
  request: FastifyRequest,
  expected: Expected,
  use: (uploads: Uploads) => Promise<T>,
) {
  const files: UploadedFile[] = []
  let ownBytes = 0
  async function* metered(chunks: AsyncIterable<Buffer>) {
    for await (const chunk of chunks) {
      ownBytes += chunk.length
      heldBytes += chunk.length
      if (ownBytes > expected.mostBytes) throw tooLarge(expected.mostBytes)
      if (heldBytes > MOST_HELD_BYTES) throw new Refusal('busy')
      yield chunk
    }
  }
  function save({ file, filename = '' }: MultipartFile): Promise<void> {
    const { mostFiles = 1 } = expected
    if (files.length === mostFiles) {
      const limit = msg('{count, plural, one {# file} other {# files}}', { count: mostFiles })
      throw new Refusal('too_large', { limit })
    }
    const path = join(tmpdir(), FILE_PREFIX + randomUUID())
    files.push({ name: filename.slice(0, LONGEST_NAME), path })
    return writeFile(path, metered(file), { flag: 'wx', mode: 0o600 })
  }

  try {
    const options = await readForm(request, expected, save)
    const [first, ...others] = files
    if (!first) throw notAForm(expected)
    return await use({ files: [first, ...others], options })
  } finally {
    heldBytes -= ownBytes
    for (const { path } of files) await rm(path, { force: true })
  }
}

/** Deletes the uploads that a killed process has left, now and every hour. Gives the way to stop. */
export async function sweepAbandonedUploads(log: Log): Promise<() => Promise<void>> {
  const sweep = () => deleteAbandoned().catch((err) => log.warn({ err }, 'TMPDIR, where uploads wait, cannot be read'))
  await sweep()
  const timer = setInterval(sweep, ABANDONED_AFTER_MS).unref()
  return async () => clearInterval(timer)
}

async function deleteAbandoned(): Promise<void> {
  async function deleteIfOld(name: string): Promise<void> {
    const path = join(tmpdir(), name)
    const { mtimeMs } = await lstat(path)
    if (Date.now() - mtimeMs > ABANDONED_AFTER_MS) await rm(path)
  }
  const names = await readdir(tmpdir())
  const uploads = names.filter((name) => name.startsWith(FILE_PREFIX))
  // One may have gone meanwhile, or be another user's.
  await Promise.allSettled(uploads.map(deleteIfOld))
}

/** Has each file saved, and gives the options. */
async function readForm(request: FastifyRequest, expected: Expected, save: (part: MultipartFile) => Promise<void>) {
  const { mostBytes, mostFiles } = expected
  if (Number(request.headers['content-length']) > mostBytes + MOST_BODY_BYTES) throw tooLarge(mostBytes)
  // `save` stops at the byte too many. By itself, the parser would read on to the end of the file.
  const files = mostFiles ? mostFiles + 1 : 1
  const limits = { fileSize: Number.POSITIVE_INFINITY, files, fields: 10, fieldSize: MOST_BODY_BYTES }
  let options = '{}'
  try {
    for await (const part of request.parts({ limits })) {
      if (part.type === 'file') {
        await save(part)
      } else if (part.fieldname === 'options') {
        options = typeof part.value === 'string' ? part.value : JSON.stringify(part.value)
      }
    }
  } catch (error) {
    if (error instanceof Refusal || isDiskFault(error)) throw error
    // Whatever else fails here is a body that is not a whole multipart form.
    throw notAForm(expected)
  }
  return options
}

function notAForm({ thing }: Expected): Refusal {
  return new Refusal('invalid_input', { fault: `Send the ${thing} as a multipart form, in a field called file` })
}

function isDiskFault(error: unknown): boolean {
  return error instanceof Error && 'syscall' in error && (error.syscall === 'open' || error.syscall === 'write')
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
