import { filled, type Values, type Words } from '#rules/messages.ts'

// Zod takes only text for a message, so a fault's key and values pass through it as JSON.

const PACKED = '{"words":'

/** Words that are already made, for a schema's `error` or an issue's `message`. */
/* @__NO_SIDE_EFFECTS__ */
export function asFault(words: Words): string {
  return typeof words === 'string' ? words : JSON.stringify(words)
}

/** `msg`, for a schema's `error` or an issue's `message`. */
/* @__NO_SIDE_EFFECTS__ */
export function fault(key: string, values?: Values): string {
  return asFault(filled(key, values))
}

/** What an issue says. Zod's own messages, which only a program's mistakes bring about, stay in English. */
export function faultOf(issue: { message: string } | undefined): Words {
  const message = issue?.message ?? ''
  return message.startsWith(PACKED) ? JSON.parse(message) : message
}
