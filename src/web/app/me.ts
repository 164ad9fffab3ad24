import type { Wire } from '#contract/calls.ts'
import { toast } from '#ui/toast.tsx'
import { api, messageOf } from './api.ts'
import { forgetKeptAnswers } from './kept.ts'
import { useCall } from './queries.ts'
import { endSession, readToken, useUserId } from './session.ts'

export type Me = Wire<'GET /user'>

export function useMe() {
  return useCall('GET /user', Boolean(useUserId()) && {})
}

export async function logOut(): Promise<void> {
  try {
    await api('POST /user/logout', {})
  } catch (error) {
    // Only the server can end the session, but what was kept for use offline can go now.
    forgetKeptAnswers()
    // A session that had already ended is as good as logged out.
    if (readToken()) return toast.error(messageOf(error as Error, 'Logout failed'))
  }
  endSession('logout')
  toast.success('Logged out successfully!')
}
