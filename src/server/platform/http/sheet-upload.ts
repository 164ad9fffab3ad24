import type { FastifyRequest } from 'fastify'
import { MOST_FILES, MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import type { Context } from '../context.ts'
import { throttle } from '../throttle/throttle.ts'
import { type Upload, type Uploads, withUpload, withUploads } from './upload.ts'

/** Reading a large sheet keeps a thread busy for seconds, and anyone can be an organizer. */
const SHEETS = { name: 'sheets', most: 120, seconds: 600 }

export async function withUploadedSheet<T>(
  { db, actorId, clock }: Context,
  request: FastifyRequest,
  use: (upload: Upload) => Promise<T>,
) {
  await throttle(db, SHEETS, String(actorId), clock())
  return withUpload(request, { thing: 'sheet', mostBytes: MOST_SHEET_BYTES }, use)
}

export async function withUploadedSheets<T>(
  { db, actorId, clock }: Context,
  request: FastifyRequest,
  use: (uploads: Uploads) => Promise<T>,
) {
  await throttle(db, SHEETS, String(actorId), clock())
  return withUploads(request, { thing: 'sheet', mostBytes: MOST_SHEET_BYTES, mostFiles: MOST_FILES }, use)
}
