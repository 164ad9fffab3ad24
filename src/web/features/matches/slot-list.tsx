import type { ReactNode } from 'react'
import { twoDigits } from '#rules/draw.ts'
import type { Mode } from '#rules/games.ts'
import { poolName } from '#rules/rotation.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { RowCard, Section } from '#ui/card.tsx'
import { Digits } from '#ui/digits.tsx'
import { BanMark } from '../bans/ban-mark.tsx'
import type { Group } from './queries.ts'

interface Props {
  group: Group
  mode: Mode
  ownEntryId?: string
  action?: ReactNode
  actionOf?: (entry: Group['entries'][number]) => ReactNode
}

export function SlotList({ group, mode, ownEntryId, action, actionOf }: Props) {
  return (
    <Section title={group.entries[0]?.pool ? 'Pools' : 'Slot list'} action={action}>
      <RowCard>
        {group.entries.length === 0 && <li className="py-3 text-muted text-sm">Every team has left this group.</li>}
        {group.entries.map((entry) => (
          <li key={entry._id} className="flex min-h-11 flex-wrap items-center gap-x-3 py-1">
            <span className="heading text-muted text-xl">
              {entry.pool ? poolName(entry.pool) : <Digits value={twoDigits(entry.slot)} />}
            </span>
            <EntryPicture entry={entry} mode={mode} className="size-7" />
            <span className="min-w-0 flex-1 font-medium">{entry.name}</span>
            {entry._id === ownEntryId && <Badge tone="accent">You</Badge>}
            {actionOf?.(entry)}
            {entry.ban && <BanMark ban={entry.ban} entryName={entry.name} />}
          </li>
        ))}
      </RowCard>
    </Section>
  )
}
