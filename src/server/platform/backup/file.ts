// A backup is gzipped lines of JSON: a header, a line for each row with its parents before it, and the counters.
import { createReadStream, createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGunzip, createGzip } from 'node:zlib'
import { z } from 'zod'
import { SetupError } from '../config.ts'
import { whyUnreadable } from '../files.ts'

export const FORMAT = 'assemble backup'

export const header = z.object({
  format: z.literal(FORMAT),
  /** Of the database. */
  version: z.int().positive(),
  madeAt: z.string(),
  /** Only one that local mode generated. An operator's APP_SECRET stays out of the file. */
  secret: z.string().optional(),
})

/** The last line, so a file that has it is whole. */
export const footer = z.object({ rows: z.int(), sequences: z.record(z.string(), z.int()) })

/** An earlier file is replaced only by a whole one. */
export async function writeLines(file: string, lines: AsyncIterable<string>): Promise<void> {
  const partial = `${file}.${process.pid}.partial`
  try {
    await pipeline(lines, createGzip(), createWriteStream(partial, { mode: 0o600, flush: true }))
    await rename(partial, file)
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {})
    if (!(error instanceof Error && 'syscall' in error)) throw error
    throw new SetupError(`${file} cannot be written. ${whyUnreadable(error, 'There is no such folder')}`)
  }
}

export async function* readLines(file: string): AsyncGenerator<unknown> {
  const text = createGunzip().setEncoding('utf8')
  // A failure of either stream comes out of the loop.
  pipeline(createReadStream(file), text).catch(() => {})
  let rest = ''
  try {
    for await (const chunk of text) {
      const lines: string[] = chunk.split('\n')
      lines[0] = rest + lines[0]
      rest = lines.pop() ?? ''
      for (const line of lines) yield JSON.parse(line)
    }
  } catch (error) {
    throw new SetupError(error instanceof Error && 'syscall' in error ? whyUnreadable(error) : DAMAGED)
  }
}

export const DAMAGED = 'It is not a backup made by `assemble backup`, or it is damaged or cut short'
