import { readFile } from 'node:fs/promises'
import type { UploadedFile } from './upload.ts'

/** Apart from the taking of uploads, so that a thread can read them without loading the server. */
export function readUploadedFiles(files: readonly UploadedFile[]) {
  return Promise.all(files.map(async ({ name, path }) => ({ name, bytes: await readFile(path) })))
}
