import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import type { ResizeOptions } from 'sharp'
import { Refusal } from '#contract/refusals.ts'
import { packagePath } from '#platform/package.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import type { Order } from './reencode.child.ts'
import { openImage, reencode } from './reencode.ts'

/** sharp calls AVIF heif. SVG is left out on purpose: it is a document, and can be made to cost anything to draw. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif']
const MOST_PIXELS = 50_000_000
/** Takes in any phone's screenshot. */
const SMALL = { pixels: 5_000_000, side: 4096 }
const CHILD = packagePath('dist/server/people/images/reencode.child.js')
const CHILD_LIMITS = { timeout: 120_000, killSignal: 'SIGKILL', maxBuffer: 16 * 2 ** 20, encoding: 'buffer' } as const
/** Where nothing caps the process. The dearest photo, an AVIF of 50 megapixels, takes 1 GB. */
const MOST_CHILD_BYTES = 1200e6
/** Under a cap, for what the server needs while the child runs. */
const SPARE_BYTES = 40e6

// Two queues, so that a screenshot never waits behind photos.
const throughSmallQueue = createWorkQueue({ atOnce: 1, mostWaiting: 200, refusal: 'busy' })
const throughLargeQueue = createWorkQueue({ atOnce: 1, mostWaiting: 64, refusal: 'busy' })

function refuseUnreadable(): never {
  throw new Refusal('unreadable_image')
}

/** Checks an upload by its header, and decodes it when its turn comes. */
export async function reencodeInTurn(path: string, size: ResizeOptions): Promise<Buffer> {
  const { format, width, height } = await throughSmallQueue(() => openImage(path).metadata().catch(refuseUnreadable))
  if (!FORMATS.includes(format)) refuseUnreadable()
  if (width * height > MOST_PIXELS) throw new Refusal('too_many_pixels', { size: `${width} × ${height}` })
  const isSmall = width * height <= SMALL.pixels && Math.max(width, height) <= SMALL.side
  if (isSmall) return throughSmallQueue(() => reencode(path, size).catch(refuseUnreadable))
  return throughLargeQueue(() => reencodeInChild(path, size))
}

/** Some formats are decoded whole. A process of its own gives all that memory back, and can be stopped by itself. */
async function reencodeInChild(path: string, size: ResizeOptions): Promise<Buffer> {
  const cap = process.constrainedMemory() || Number.POSITIVE_INFINITY
  const mostBytes = Math.min(MOST_CHILD_BYTES, cap - process.memoryUsage.rss() - SPARE_BYTES)
  const order: Order = { path, size, mostBytes }
  const run = promisify(execFile)(process.execPath, [CHILD, JSON.stringify(order)], CHILD_LIMITS)
  const { stdout } = await run.catch((error) => {
    if (error.signal === 'SIGKILL')
      throw new Refusal('invalid_input', {
        fault: 'That picture takes too much memory to read. Use a screenshot of it, or a smaller copy',
      })
    if (error.code === 1) refuseUnreadable()
    throw error
  })
  return stdout
}
