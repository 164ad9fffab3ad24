import type { Wire } from '#contract/calls.ts'
import type { EntryStatus } from '#contract/entries.ts'
import { Badge, type Tone } from '#ui/badge.tsx'

export type ListedEntry = Wire<'GET /tournaments/:id/entries'>['entries'][number]

const STATUSES: Record<EntryStatus, [label: string, tone: Tone]> = {
  held: ['Paying', 'accent'],
  confirmed: ['Confirmed', 'success'],
  waitlisted: ['Waiting', 'link'],
  withdrawn: ['Withdrawn', 'neutral'],
  disqualified: ['Disqualified', 'live'],
}

const EXITS = { rejected: 'Rejected', no_show: 'No-show', replaced: 'Replaced' }

interface Props {
  entry: ListedEntry
  /** Its tournament is. */
  isCancelled?: boolean
}

export function EntryBadge({ entry: { status, offeredAt, pending, checkedInAt, exit }, isCancelled }: Props) {
  if (isCancelled && status === 'confirmed') return <Badge>Cancelled</Badge>
  const [label, tone] = STATUSES[status]
  if (status === 'confirmed' && pending) return <Badge tone="accent">Awaits approval</Badge>
  const specificLabels = {
    held: offeredAt && 'Slot offered',
    confirmed: checkedInAt && 'Checked in',
    withdrawn: exit && EXITS[exit],
    waitlisted: null,
    disqualified: null,
  }
  return <Badge tone={tone}>{specificLabels[status] ?? label}</Badge>
}
