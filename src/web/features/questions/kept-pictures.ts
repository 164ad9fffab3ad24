import { api } from '#app/api.ts'
import { currentUserId } from '#app/session.ts'
import { UNUSED_IMAGE_HOURS } from '#rules/admission.ts'
import { serverNow } from '#ui/clock.ts'
import { drawShrunk } from '#ui/form/shrink-picture.ts'
import { deviceStore } from '#ui/storage.ts'

// A picture is chosen before there is an account to upload it with, so it waits on the device. The form holds only its
// name: a draft is written at every key press, and must still fit when the pictures do not.

const STORE_KEY = 'answer pictures'
const HOUR_MS = 3_600_000
const KEPT_MS = 3 * 24 * HOUR_MS
const UPLOAD_TRUSTED_MS = (UNUSED_IMAGE_HOURS - 1) * HOUR_MS
const LONGEST_SIDE = 1600
const JPEG_QUALITY = 0.75

interface KeptPicture {
  name: string
  chosenAt: number
  dataUrl: string
  upload?: { imageId: string; userId?: string; at: number }
}

function keptPictures(): KeptPicture[] {
  const pictures = deviceStore.read<KeptPicture[]>(STORE_KEY) ?? []
  return pictures.filter(({ chosenAt }) => serverNow() - chosenAt < KEPT_MS)
}

const allBut = (name: string) => keptPictures().filter((picture) => picture.name !== name)

export function findPicture(name = ''): KeptPicture | undefined {
  return name ? keptPictures().find((picture) => picture.name === name) : undefined
}

export function forgetPicture(name: string): void {
  deviceStore.write(STORE_KEY, allBut(name))
}

function savePicture(picture: KeptPicture): void {
  deviceStore.write(STORE_KEY, [...allBut(picture.name), picture])
}

/** Shrinks a picture and keeps it. Gives the name to find it by. */
export async function keepPicture(file: File): Promise<string> {
  const canvas = await drawShrunk(file, LONGEST_SIDE)
  const dataUrl = canvas.toDataURL('image/jpeg', JPEG_QUALITY)
  const name = crypto.getRandomValues(new Uint32Array(2)).join('-')
  savePicture({ name, chosenAt: serverNow(), dataUrl })
  return name
}

/** Gives the picture's id on the server. It is sent once, however often the entry is tried. */
export async function uploadPicture(tournamentId: string, picture: KeptPicture): Promise<string> {
  const { upload, dataUrl } = picture
  const userId = currentUserId()
  if (upload && upload.userId === userId && serverNow() - upload.at < UPLOAD_TRUSTED_MS) return upload.imageId

  const base64 = dataUrl.slice(dataUrl.indexOf(',') + 1)
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
  const file = new File([bytes], 'answer.jpg', { type: 'image/jpeg' })
  const { _id: imageId } = await api('POST /tournaments/:id/answer-images', { params: { id: tournamentId }, file })
  savePicture({ ...picture, upload: { imageId, userId, at: serverNow() } })
  return imageId
}

/** Once a form has been sent, so that a college ID does not stay on a shared phone. */
export function forgetPicturesIn(values: Record<string, string>): void {
  const names = Object.values(values)
  const others = keptPictures().filter(({ name }) => !names.includes(name))
  deviceStore.write(STORE_KEY, others)
}
