import type { ResizeOptions } from 'sharp'
import { Refusal } from '#contract/refusals.ts'
import { inChild, TooHeavy } from '#platform/children.ts'
import { createWorkQueue } from '#platform/work-queue.ts'
import reencode, { openImage } from './reencode.child.ts'

/** sharp calls AVIF heif. SVG is left out on purpose: it is a document, and can be made to cost anything to draw. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif']
const MOST_PIXELS = 50_000_000
/** The most that a JPEG can have. Resizing takes memory by the width, and a strip of a million takes 1.6 GB. */
const WIDEST = 65_535
/** Takes in any phone's screenshot. */
const SMALL = { pixels: 5_000_000, side: 4096 }

// Two queues, so that a screenshot never waits behind photos.
const throughSmallQueue = createWorkQueue({ atOnce: 1, mostWaiting: 200, refusal: 'busy' })
const throughLargeQueue = createWorkQueue({ atOnce: 1, mostWaiting: 64, refusal: 'busy' })
const reencodeInChild = inChild<typeof reencode>('people/images/reencode')

function refuseUnreadable(): never {
  throw new Refusal('unreadable_image')
}

function refuseTooHeavy(): never {
  throw new Refusal('image_too_heavy')
}

/** Checks an upload by its header, and decodes it when its turn comes. */
export async function reencodeInTurn(path: string, size: ResizeOptions): Promise<Buffer> {
  const { format, width, height } = await throughSmallQueue(() => openImage(path).metadata().catch(refuseUnreadable))
  if (!FORMATS.includes(format)) refuseUnreadable()
  if (width * height > MOST_PIXELS) throw new Refusal('too_many_pixels', { size: `${width} × ${height}` })
  if (width > WIDEST) refuseTooHeavy()
  const isSmall = width * height <= SMALL.pixels && Math.max(width, height) <= SMALL.side
  const webp = isSmall ? await throughSmallQueue(() => reencode({ path, size })) : await reencodeLarge(path, size)
  return webp ?? refuseUnreadable()
}

async function reencodeLarge(path: string, size: ResizeOptions): Promise<Buffer | undefined> {
  try {
    return await throughLargeQueue(() => reencodeInChild({ path, size }))
  } catch (error) {
    if (error instanceof TooHeavy) refuseTooHeavy()
    throw error
  }
}
