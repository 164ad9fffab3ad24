import type { Status } from '#rules/status.ts'

// What a signed-in page and its opening call must agree on, since an answer that is sent ahead is found by its input.

export const RUNNING_ENTRIES = { query: { only: 'unfinished' } } as const
export const PRIZES_TO_ANSWER = { query: { only: 'to_answer' } } as const
export const TOURNAMENTS_IN_A_PAGE = 12
/** Of a tournament's announcements, and of its changes. */
export const LATEST_NEWS = { limit: 2 }

/** The tab that a tournament's page opens at. */
export function firstTab(headToHead: boolean, isDrawn: boolean, status: Status) {
  if (headToHead) return isDrawn && status !== 'cancelled' ? 'matches' : 'details'
  return status === 'live' || status === 'completed' ? 'results' : 'details'
}
