import { z } from 'zod'
import type { Words } from '#rules/messages.ts'
import type { Reader } from '#rules/reader.ts'

let answering: Reader | undefined

/** Has each `words` field that `encode` meets put into the reader's language. `encode` must not be asynchronous. */
export function encodeFor<Encoded>(reader: Reader, encode: () => Encoded): Encoded {
  const outer = answering
  answering = reader
  try {
    return encode()
  } finally {
    answering = outer
  }
}

/** Text in the caller's language on the wire, and keys and values in the server. */
export const words = z.codec(z.string(), z.custom<Words>().meta({ type: 'string' }), {
  decode: (text) => text,
  encode(value) {
    if (typeof value === 'string') return value
    if (!answering) throw new Error('An answer with words was encoded for no reader. Use encodeFor')
    return answering.say(value)
  },
})
