import { z } from 'zod'
import type { Calls } from './call.ts'
import { id, line } from './fields.ts'

export const organizationInput = z.object({
  name: line('Organization name', 80).min(2, 'Organization name must be at least 2 characters'),
})

const organization = z
  .object({ _id: id('organization'), name: z.string(), slug: z.string(), role: z.enum(['owner', 'admin', 'referee']) })
  .meta({ id: 'Organization' })

export const organizationCalls = {
  'POST /organizations': {
    summary: 'Create an organization that the caller owns',
    body: organizationInput,
    data: organization,
  },
  'GET /organizations': { summary: 'The organizations in which the caller has a role', data: z.array(organization) },
} satisfies Calls
