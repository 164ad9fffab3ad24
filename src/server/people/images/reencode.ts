import sharp, { type ResizeOptions } from 'sharp'

// No upload is read twice, so the cache would only hold on to its memory and its file.
sharp.cache(false)

export const openImage = (path: string) => sharp(path, { limitInputPixels: false, failOn: 'error' })

export function reencode(path: string, size: ResizeOptions): Promise<Buffer> {
  return openImage(path).autoOrient().resize(size).webp().toBuffer()
}
