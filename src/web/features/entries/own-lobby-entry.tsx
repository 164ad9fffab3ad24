import type { Wire } from '#contract/calls.ts'
import { t } from '#ui/language.tsx'
import { EntryBadge } from './entry-badge.tsx'
import { HeldSlot } from './held-slot.tsx'

/** The viewer's place in a scrim, on its card. */
export default function OwnLobbyEntry({ entry }: { entry: Wire<'GET /entries'>['entries'][number] }) {
  if (entry.status === 'held') return <HeldSlot entry={entry} />
  return (
    <p className="flex min-h-11 items-center justify-between gap-2 rounded-md bg-raised px-3 font-semibold text-sm">
      {entry.slot ? t('{team}, slot {slot}', { team: entry.name, slot: entry.slot }) : entry.name}
      <EntryBadge entry={entry} />
    </p>
  )
}
