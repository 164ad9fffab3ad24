import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { inEntry, ownEntry } from './entries.ts'
import { line } from './fields.ts'

export const entryNameInput = z.object({ name: line(msg('Name'), 60) })

export const renamingCalls = {
  'PUT /entries/:id': {
    summary: "Rename an entry, at any time. It then no longer follows its team's name",
    params: inEntry,
    body: entryNameInput,
    data: ownEntry,
  },
} satisfies Calls
