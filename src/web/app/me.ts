import type { Wire } from '#contract/calls.ts'
import { t } from '#ui/language.tsx'
import { useCall } from './queries.ts'
import { useUserId } from './session.ts'

export type Me = Wire<'GET /user'>

export function useMe() {
  return useCall('GET /user', Boolean(useUserId()) && {})
}

/** Someone who has no username goes by their organization, if they have one. */
export function useOwnName(me?: Me): string {
  const organizations = useCall('GET /organizations', me?.username === null && {}).data
  if (me?.username) return me.username
  if (!organizations) return t('Your account')
  if (organizations.length === 0) return t('Player')
  return organizations.find(({ role }) => role === 'owner')?.name ?? t('Organizer')
}
