import satori from 'satori'
import sharp from 'sharp'
import { fonts } from './fonts.ts'
import { withMirroredMarks } from './mirrored-marks.ts'

export interface DrawnImage {
  png: Uint8Array
  /** Those that it shows with letters missing. */
  incompleteNames: string[]
}

export const FONT_FAMILY = fonts[0]?.name

export const element = (type: string, props: object) => ({ type, props, key: null })

let fontsForSatori: { name: string; data: Buffer }[] | undefined

export function toSvg(root: ReturnType<typeof element>, size: { width: number; height: number }): Promise<string> {
  fontsForSatori ??= fonts.map(({ name, data }) => ({ name, data: withMirroredMarks(data) }))
  return satori(root, { ...size, fonts: fontsForSatori })
}

/** A picture as an element can hold it. */
export async function asDataUrl(
  image: Uint8Array,
  width: number,
  height?: number,
  fit: 'cover' | 'inside' = 'cover',
): Promise<string> {
  const png = await sharp(image).resize(width, height, { fit }).png().toBuffer()
  return `data:image/png;base64,${png.toString('base64')}`
}
