// Pictures that were shared to the installed app from the phone's gallery. The service worker receives them, and they
// wait in a cache until a page sends them on.

const CACHE = 'shared-pictures'
export const SHARED_PICTURES_PATH = '/organize/shared'

export async function forgetSharedPictures(): Promise<void> {
  // A page that is not served over HTTPS has no caches.
  await globalThis.caches?.delete(CACHE)
}

export async function keepSharedPictures(pictures: File[]): Promise<void> {
  await forgetSharedPictures()
  const cache = await caches.open(CACHE)
  for (const [index, picture] of pictures.entries()) await cache.put(`/${CACHE}/${index}`, new Response(picture))
}

export async function readSharedPictures(): Promise<File[]> {
  const cache = await globalThis.caches?.open(CACHE)
  const kept = (await cache?.matchAll()) ?? []
  const blobs = await Promise.all(kept.map((response) => response.blob()))
  return blobs.map((blob, index) => new File([blob], `Picture ${index + 1}`, { type: blob.type }))
}
