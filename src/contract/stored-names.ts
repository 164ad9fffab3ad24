import { z } from 'zod'
import type { Words } from '#rules/messages.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { shownReason } from '#rules/shown-reasons.ts'
import { words } from './words.ts'

/** The stored text in the server, and on the wire that text in the caller's language, if we made it up. */
const stored = (shown: (text: string) => Words) => z.codec(words, z.string(), { decode: String, encode: shown })

export const storedGroupName = stored(shownGroupName)
export const storedStageName = stored(shownStageName)
export const storedReason = stored(shownReason)
