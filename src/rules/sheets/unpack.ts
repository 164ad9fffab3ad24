import { Unzip, UnzipInflate } from 'fflate'
import { msg } from '../messages.ts'
import { refuse } from './cells.ts'

const MOST_UNPACKED_BYTES = 50 * 1024 * 1024
const MOST_PARTS = 2000
/** Deflate packs at most about a thousand to one, so a step overshoots the limit by 8 MB at worst. */
const STEP = 8 * 1024

/** The XML parts of a zip. Bytes are counted as they come out, since the sizes that a zip declares can be false. */
export function unpackXml(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>()
  let unpacked = 0
  let count = 0
  const unzip = new Unzip((file) => {
    if (++count > MOST_PARTS) refuse(msg('The workbook has too many tabs or pictures. Copy the results into a new one'))
    const decoder = /\.xml(?:\.rels)?$/.test(file.name) ? new TextDecoder() : undefined
    let text = ''
    file.ondata = (error, chunk, final) => {
      if (error) throw error
      unpacked += chunk.length
      if (unpacked > MOST_UNPACKED_BYTES) refuse(msg('The workbook is larger than 50 MB unpacked'))
      text += decoder?.decode(chunk, { stream: !final }) ?? ''
      if (decoder && final) parts.set(file.name, text)
    }
    file.start()
  })
  unzip.register(UnzipInflate)
  for (let at = 0; at < bytes.length; at += STEP) unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length)
  return parts
}
