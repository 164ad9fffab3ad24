import type { Wire } from '#contract/calls.ts'
import { toast } from '#ui/toast.tsx'
import { api } from './api.ts'
import { useCall } from './queries.ts'
import { endSession, useUserId } from './session.ts'

export type Me = Wire<'GET /user'>

export function useMe() {
  return useCall('GET /user', Boolean(useUserId()) && {})
}

export async function logOut(): Promise<void> {
  await api('POST /user/logout', {})
  endSession('logout')
  toast.success('Logged out successfully!')
}

/** Whether the site runs in local mode, with an inbox and a sandbox gateway. */
export const LOCAL_MODE = 'local' in document.documentElement.dataset
