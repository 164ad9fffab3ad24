import sharp, { type Sharp } from 'sharp'
import { PAGE_SIDE } from '#rules/screens/cards.ts'
import { bottomOf, type Rect, rectBetween, rightOf } from '#rules/screens/geometry.ts'

sharp.cache(false)
sharp.concurrency(1)

/** Red, green and blue, a byte each. */
export interface Picture {
  width: number
  height: number
  pixels: Buffer
  /** How many of its pixels, across, one of the file's has become. */
  zoom: number
}

/** A way to show a line to the reader. The games' narrow print reads better stretched. */
export interface View {
  stretch?: number
  /** Grey, at full contrast, and dark on light. */
  asPrint?: boolean
}

const WIDEST_LINE = 1600
const CROP = { width: 640, height: 320, fit: 'inside' } as const

async function toPicture(image: Sharp, zoom = 1): Promise<Picture> {
  const plain = image.flatten().toColourspace('srgb')
  const { data, info } = await plain.raw().toBuffer({ resolveWithObject: true })
  return { width: info.width, height: info.height, pixels: data, zoom }
}

const toImage = ({ width, height, pixels }: Picture) => sharp(pixels, { raw: { width, height, channels: 3 } })

function atUsualSize(
  image: Sharp,
  { width, height }: { width: number; height: number },
  zoom: number,
): Promise<Picture> {
  const resized = image.resize(PAGE_SIDE, PAGE_SIDE, { fit: 'inside' })
  return toPicture(resized, (zoom * PAGE_SIDE) / Math.max(width, height))
}

export async function openPicture(file: Uint8Array): Promise<Picture> {
  const image = sharp(file).autoOrient()
  return atUsualSize(image, await image.metadata(), 1)
}

export const turned = (picture: Picture, degrees: number) => toPicture(toImage(picture).rotate(degrees), picture.zoom)
export const zoomedTo = (picture: Picture, rect: Rect) => atUsualSize(part(picture, rect), rect, picture.zoom)

/** The whole pixels of the rectangle that lie in the picture: at least one. */
export function clipped({ width, height }: Picture, rect: Rect): Rect {
  const within = (value: number, least: number, most: number) => Math.max(least, Math.min(Math.round(value), most))
  const left = within(rect.x, 0, width - 1)
  const top = within(rect.y, 0, height - 1)
  return rectBetween(left, top, within(rightOf(rect), left + 1, width), within(bottomOf(rect), top + 1, height))
}

function part(picture: Picture, rect: Rect): Sharp {
  const { x, y, width, height } = clipped(picture, rect)
  return toImage(picture).extract({ left: x, top: y, width, height })
}

export async function viewOf(picture: Picture, rect: Rect, height: number, { stretch = 1, asPrint }: View) {
  const shown = clipped(picture, rect)
  const natural = Math.round((shown.width / shown.height) * height * stretch)
  const width = Math.max(height / 2, Math.min(natural, WIDEST_LINE))
  const resized = await toPicture(part(picture, shown).resize(width, height, { fit: 'fill' }))
  return { width, shown, pixels: asPrint ? printOf(resized) : resized.pixels }
}

function printOf(picture: Picture): Uint8Array {
  const levels = levelsIn(picture, { x: 0, y: 0, width: picture.width, height: picture.height }, brightness)
  const sorted = levels.toSorted()
  const paper = sorted[Math.floor(sorted.length * 0.3)] ?? 0
  const ink = sorted[Math.floor(sorted.length * 0.99)] ?? 255
  const print = new Uint8ClampedArray(levels.length * 3)
  for (const [index, level] of levels.entries()) {
    print.fill(255 - ((level - paper) / Math.max(1, ink - paper)) * 255, index * 3, index * 3 + 3)
  }
  return new Uint8Array(print.buffer)
}

export type Measure = (red: number, green: number, blue: number) => number

/** As a JPEG keeps it, which is sharper than any one colour. */
export const brightness: Measure = (red, green, blue) => 0.299 * red + 0.587 * green + 0.114 * blue
/** High for white alone, so white print stands out from a gold card. */
export const whiteness: Measure = Math.min

/** One measure of each pixel of a clipped rectangle, row by row. */
export function levelsIn({ width, pixels }: Picture, rect: Rect, measure: Measure): Uint8Array {
  const levels = new Uint8Array(rect.width * rect.height)
  for (let index = 0; index < levels.length; index++) {
    const at = ((rect.y + Math.floor(index / rect.width)) * width + rect.x + (index % rect.width)) * 3
    levels[index] = measure(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0)
  }
  return levels
}

export async function cropUrl(picture: Picture, rect: Rect): Promise<string> {
  const webp = await part(picture, rect).resize(CROP).webp({ quality: 60, effort: 2 }).toBuffer()
  return `data:image/webp;base64,${webp.toString('base64')}`
}
