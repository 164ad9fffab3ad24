export const STATUSES = ['draft', 'upcoming', 'registration', 'closed', 'live', 'completed', 'cancelled'] as const
export type Status = (typeof STATUSES)[number]

export interface Timeline {
  registrationOpensAt: Date
  registrationClosesAt: Date
  startsAt: Date
  publishedAt: Date | null
  drawnAt: Date | null
  firstResultAt: Date | null
  completedAt: Date | null
  cancelledAt: Date | null
}

/** A status is read from the clock and from what has happened. Nothing stores it, so nothing can be late to set it. */
export function statusAt(timeline: Timeline, now: Date): Status {
  if (timeline.cancelledAt) return 'cancelled'
  if (!timeline.publishedAt) return 'draft'
  if (timeline.completedAt) return 'completed'
  if (timeline.firstResultAt || (timeline.drawnAt && now >= timeline.startsAt)) return 'live'
  if (timeline.drawnAt || now >= timeline.registrationClosesAt) return 'closed'
  return now >= timeline.registrationOpensAt ? 'registration' : 'upcoming'
}
