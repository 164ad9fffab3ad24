import type { Wire } from '#contract/calls.ts'
import type { EntryStatus } from '#contract/entries.ts'
import { Badge, type Tone } from '#ui/badge.tsx'
import { t } from '#ui/language.tsx'

export type ListedEntry = Wire<'GET /tournaments/:id/entries'>['entries'][number]

const STATUSES: Record<EntryStatus, [label: string, tone: Tone]> = {
  held: [t('Paying'), 'accent'],
  confirmed: [t('Confirmed'), 'success'],
  waitlisted: [t('Waiting##entry'), 'link'],
  withdrawn: [t('Withdrawn'), 'neutral'],
  disqualified: [t('Disqualified'), 'live'],
}

const EXITS = { rejected: t('Rejected'), no_show: t('No-show'), replaced: t('Replaced##entry') }

interface Props {
  entry: ListedEntry
  /** Its tournament is. */
  isCancelled?: boolean
}

export function EntryBadge({ entry: { status, offeredAt, pending, checkedInAt, exit }, isCancelled }: Props) {
  if (isCancelled && status === 'confirmed') return <Badge>{t('Cancelled')}</Badge>
  const [label, tone] = STATUSES[status]
  if (status === 'confirmed' && pending) return <Badge tone="accent">{t('Awaits approval')}</Badge>
  const specificLabels = {
    held: offeredAt && t('Slot offered'),
    confirmed: checkedInAt && t('Checked in'),
    withdrawn: exit && EXITS[exit],
    waitlisted: null,
    disqualified: null,
  }
  return <Badge tone={tone}>{specificLabels[status] ?? label}</Badge>
}
