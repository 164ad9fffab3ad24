import { PAGE_SIDE } from '#rules/screens/cards.ts'
import { t } from '../language.tsx'

/** A chat app's copy is smaller than this, and another pass would only blur it. */
const SMALL_ENOUGH_BYTES = 400_000
const PAGE_QUALITY = 0.9

/** The picture on a canvas whose longer side is at most `longestSide`. */
export async function drawShrunk(file: File, longestSide: number): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(t('That file is not a picture that this browser can read. Use a screenshot of it'))
  })
  const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height))
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(bitmap.width * scale)
  canvas.height = Math.ceil(bitmap.height * scale)
  const context = canvas.getContext('2d')
  if (!context) throw new Error(t('This browser could not prepare the picture. Close other tabs and try again'))
  // JPEG has no transparency, and would show black in its place.
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  return canvas
}

/** A phone saves a game's screen as a PNG of some megabytes, and a match has several. */
export async function shrinkScreenshot(file: File): Promise<File> {
  if (file.size <= SMALL_ENOUGH_BYTES) return file
  const canvas = await drawShrunk(file, PAGE_SIDE)
  const jpeg = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', PAGE_QUALITY))
  return jpeg ? new File([jpeg], file.name, { type: jpeg.type }) : file
}
