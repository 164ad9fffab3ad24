import type { z } from 'zod'
import type { CallParts } from '#contract/base.ts'
import type { Call } from '#contract/call.ts'
import { type CallName, calls, type Parsed } from '#contract/calls.ts'
import type { FirstAnswer } from '#contract/site.ts'

/** Through the call's own schema, so that it holds nothing which the call would leave out. */
export function answer<Name extends CallName>(name: Name, input: CallParts, data: Parsed<Name>): FirstAnswer {
  const call: Call = calls[name]
  return { name, input, data: (call.data as z.ZodType).encode(data) }
}

export function firstPage<Name extends CallName>(name: Name, input: CallParts, data: Parsed<Name>): FirstAnswer {
  return { ...answer(name, input, data), paged: true }
}
