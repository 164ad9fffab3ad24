import type { FastifyRequest } from 'fastify'
import { MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import type { Context } from '../context.ts'
import { throttle } from '../throttle/throttle.ts'
import { readUpload } from './upload.ts'

/** Reading a large sheet keeps a thread busy for seconds, and anyone can be an organizer. */
const SHEETS = { name: 'sheets', most: 120, seconds: 600 }

export async function readSheetUpload({ db, actorId, clock }: Context, request: FastifyRequest) {
  await throttle(db, SHEETS, String(actorId), clock())
  return readUpload(request, 'sheet', MOST_SHEET_BYTES)
}
