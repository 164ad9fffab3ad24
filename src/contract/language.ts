import { z } from 'zod'
import type { Calls } from './call.ts'

const choice = z.object({
  language: z.string().max(35).describe('The code of a language that the site has, such as `hi`'),
})

export const languageCalls = {
  'PUT /language': {
    summary:
      "Choose this browser's language. For someone who is signed in, also that of their account, mail and alerts",
    body: choice,
    data: choice,
  },
} satisfies Calls
