import { z } from 'zod'
import { msg } from '#rules/messages.ts'
import { currentPassword } from './accounts.ts'
import type { Calls } from './call.ts'
import { done, id, instant, line, nextCursor, oneOf, paging } from './fields.ts'
import { inOrganization, STAFF_ROLES } from './organizations.ts'
import { words } from './words.ts'

export const INVITED_ROLES = ['admin', 'referee'] as const

export const invitationInput = z.object({
  invitee: line(msg('Username or email'), 254),
  role: oneOf(msg('Role'), INVITED_ROLES),
})

export const roleInput = z.object({
  role: oneOf(msg('Role'), STAFF_ROLES).describe('`owner` hands the organization over, and makes the caller an admin'),
  currentPassword: currentPassword.describe('To hand over, as for updatePassword'),
})

const invitation = z.object({ _id: id('invitation'), role: z.enum(INVITED_ROLES), expiresAt: instant })
const inInvitation = z.object({ id: id('invitation') })
const inStaff = inOrganization.extend({ userId: id('user') })

export const staffCalls = {
  'GET /organizations/:id/staff': {
    summary: "An organization's staff and, for its owner, its open invitations",
    params: inOrganization,
    data: z.object({
      members: z.array(z.object({ userId: id('user'), name: words, role: z.enum(STAFF_ROLES) })),
      invitations: z.array(invitation.extend({ invitee: words })),
    }),
  },
  'POST /organizations/:id/invitations': {
    summary: 'Invite someone to the staff, for 7 days. An email needs no account yet',
    params: inOrganization,
    body: invitationInput,
    data: invitation,
  },
  'GET /invitations': {
    summary: "The caller's invitations to a staff",
    data: z.array(invitation.extend({ organizationName: z.string() })),
  },
  'POST /invitations/:id/acceptance': { summary: 'Join the staff', params: inInvitation, data: done },
  'DELETE /invitations/:id': { summary: 'Decline an invitation, or take it back', params: inInvitation, data: done },
  'PUT /organizations/:id/staff/:userId': {
    summary: "Change a member's role",
    params: inStaff,
    body: roleInput,
    data: done,
  },
  'DELETE /organizations/:id/staff/:userId': { summary: 'Remove a member, or leave', params: inStaff, data: done },
  'GET /organizations/:id/changes': {
    summary: 'Who changed what, newest first',
    params: inOrganization,
    query: z.object({ tournamentId: id('tournament').optional(), ...paging }),
    data: z.object({
      actions: z.array(z.object({ _id: z.string(), by: words, text: words, createdAt: instant })),
      nextCursor,
    }),
  },
} satisfies Calls
