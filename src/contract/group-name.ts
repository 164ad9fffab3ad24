import { z } from 'zod'
import { shownGroupName } from '#rules/shown-names.ts'
import { words } from './words.ts'

/** A group's stored name in the server, and that name in the caller's language on the wire. */
export const storedGroupName = z.codec(words, z.string(), { decode: String, encode: shownGroupName })
