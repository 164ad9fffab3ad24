import type { FastifyRequest } from 'fastify'
import sharp from 'sharp'
import type { Parsed } from '#contract/calls.ts'
import { notFound } from '#contract/not-found.ts'
import { makerOptions } from '#contract/posters.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { DrawnImage } from '#platform/drawing.ts'
import { parseOptions, withUploads } from '#platform/http/upload.ts'
import { readerOf } from '#platform/languages.ts'
import { inThread } from '#platform/threads.ts'
import { throttleAddress } from '#platform/throttle/throttle.ts'
import { wordPage } from '#rules/poster-words.ts'
import { pageCount, posterPage, sheetPoster } from '#rules/posters.ts'
import { PRESETS } from '#rules/scoring.ts'
import { MOST_FILES, MOST_MAKER_BYTES } from '#rules/sheets/limits.ts'
import { drawInThread } from './poster-cache.ts'
import type scoreOrFaults from './score.thread.ts'

const SHEETS = { name: 'maker-sheets', most: 60, seconds: 600 }
const IMAGES = { name: 'maker-images', most: 200, seconds: 600 }
/** Visitors share the threads with organizers, whose sheets and images never wait behind more than this many. */
const MOST_AT_ONCE = 4
const LOGO = 'logo'

const score = inThread<typeof scoreOrFaults>('publishing/posters/score')

/** The points-table maker, for visitors without an account. It keeps nothing. */
export function createMaker(ctx: Context) {
  let working = 0
  async function unlessBusy<T>(work: () => Promise<T>): Promise<T> {
    if (working >= MOST_AT_ONCE) throw new Refusal('busy')
    working++
    return work().finally(() => working--)
  }

  return {
    async score(request: FastifyRequest) {
      await throttleAddress(ctx, ctx.db, SHEETS, request.ip)
      const expected = { thing: 'sheet', mostBytes: MOST_MAKER_BYTES, mostFiles: MOST_FILES }
      return withUploads(request, expected, async ({ files, options }) => {
        const { scoring, columns, ...own } = parseOptions(makerOptions, options)
        const made = await unlessBusy(() => score({ files, columns, scoring: { ...PRESETS[scoring], ...own } }))
        if (made.faults !== undefined) throw new Refusal('invalid_sheet', { faults: made.faults }).withTable(made.table)
        return made
      })
    },

    async draw(
      request: FastifyRequest,
      { logo, page, size, design, ...made }: Parsed<'POST /points-table/image.png', 'body'>,
    ): Promise<DrawnImage> {
      await throttleAddress(ctx, ctx.db, IMAGES, request.ip)
      const poster = sheetPoster(made, logo && LOGO)
      if (page > pageCount(poster, size)) throw notFound('page')
      return unlessBusy(async () => {
        const uploads = logo ? { [LOGO]: await readLogo(logo) } : undefined
        const worded = wordPage(posterPage(poster, size, page), readerOf(request).say)
        return drawInThread({ poster: worded, size, design, uploads })
      })
    },
  }
}

async function readLogo(dataUrl: string): Promise<Buffer> {
  try {
    const image = sharp(Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'), { limitInputPixels: 512 * 512 })
    if ((await image.metadata()).format !== 'png') throw new Error('Another format')
    return await image.png().toBuffer()
  } catch {
    throw new Refusal('invalid_input', { fault: 'logo must be a PNG of up to 512 by 512' }).at('logo')
  }
}
