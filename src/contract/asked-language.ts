import { z } from 'zod'

/** The query of a file whose address is passed on, since a chat app's crawler sends no language of its own. */
export const inLanguage = z.object({
  language: z
    .string()
    .regex(/^[a-z]{2,3}$/, 'language must be a code such as hi')
    .optional()
    .describe("By default the caller's. One that the site does not have gives English"),
})
