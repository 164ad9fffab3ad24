import type { Followed } from '#contract/live.ts'

/** What the parts of the page have asked to follow. */
export const asked = new Set<Followed>()
