import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { done, id, instant, line, oneOf } from './fields.ts'
import { inOrganization } from './organizations.ts'
import { INVITED_ROLES } from './staff.ts'
import { words } from './words.ts'

export const MOST_API_KEYS = 20
export const API_REFERENCE_PATH = '/docs/api'

export const apiKeyInput = z.object({
  name: line(msg('Name'), 40).describe("Shown in the organization's log"),
  role: oneOf(msg('Role'), INVITED_ROLES),
})

const apiKey = z.object({ _id: id('apiKey'), name: z.string(), role: z.enum(INVITED_ROLES), createdAt: instant })

export const apiKeyCalls = {
  'POST /organizations/:id/api-keys': {
    summary: 'Make an API key. Only this answer shows it',
    params: inOrganization,
    body: apiKeyInput,
    data: apiKey.extend({ key: z.string().describe('The bearer token') }),
  },
  'GET /organizations/:id/api-keys': {
    summary: "An organization's API keys, newest first",
    params: inOrganization,
    data: z.array(
      apiKey.extend({
        madeBy: words,
        lastUsedAt: instant.nullable().describe('To within a minute. Null for a key that was never used'),
        paused: z.boolean().describe("While its maker's account is suspended"),
      }),
    ),
  },
  'DELETE /organizations/:id/api-keys/:keyId': {
    summary: 'End an API key, at once',
    params: inOrganization.extend({ keyId: id('apiKey') }),
    data: done,
  },
} satisfies Calls
