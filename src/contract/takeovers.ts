import { z } from 'zod'
import type { Calls } from './call.ts'
import { linePlace, placeKey } from './claims.ts'
import { inEntry, ownEntry } from './entries.ts'
import { done } from './fields.ts'
import { passToken } from './passes.ts'

export const takeoverCalls = {
  'GET /pass/places': {
    summary: "The places of a pass's line-up, of which whoever takes the entry over may claim one",
    query: passToken,
    data: z.array(linePlace),
  },
  'POST /pass/takeover': {
    summary: "Become the captain of an invited entry, which joins the caller's team or makes them one. Safe to repeat",
    body: passToken.extend({ place: placeKey.optional().describe("By default the one with the caller's UID, if any") }),
    data: ownEntry,
  },
  'DELETE /entries/:id/takeover': {
    summary: 'Make an entry that was taken over an invited one again, without accounts, and replace its links',
    params: inEntry,
    data: done,
  },
} satisfies Calls
