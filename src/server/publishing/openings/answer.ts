import type { z } from 'zod'
import type { CallParts } from '#contract/base.ts'
import type { Call } from '#contract/call.ts'
import { type CallName, calls, type Parsed } from '#contract/calls.ts'
import type { FirstAnswer } from '#contract/site.ts'
import { encodeFor } from '#contract/words.ts'
import type { Reader } from '#rules/reader.ts'

export function answer<Name extends CallName>(name: Name, input: CallParts, data: Parsed<Name>): FirstAnswer {
  return { name, input, data }
}

export function firstPage<Name extends CallName>(name: Name, input: CallParts, data: Parsed<Name>): FirstAnswer {
  return { ...answer(name, input, data), paged: true }
}

/** Each through its call's own schema, so that it holds nothing which the call would leave out. */
export function encodeAnswers(reader: Reader, answers: FirstAnswer[]): FirstAnswer[] {
  return answers.map((one) => {
    const call: Call = calls[one.name as CallName]
    return { ...one, data: encodeFor(reader, () => (call.data as z.ZodType).encode(one.data)) }
  })
}
