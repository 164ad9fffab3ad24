import sharp, { type ResizeOptions } from 'sharp'

// No upload is read twice, so the cache would only hold on to its memory and its file.
sharp.cache(false)

export const openImage = (path: string) => sharp(path, { limitInputPixels: false, failOn: 'error' })

/** Gives nothing for a picture that cannot be decoded. */
export default function reencode({ path, size }: { path: string; size: ResizeOptions }): Promise<Buffer | undefined> {
  const resized = openImage(path).autoOrient().resize(size)
  return resized
    .webp()
    .toBuffer()
    .catch(() => undefined)
}
