import { type ReactNode, useState } from 'react'
import { twoDigits } from '#rules/draw.ts'
import type { Mode } from '#rules/games.ts'
import { plainName } from '#rules/names.ts'
import { poolName } from '#rules/rotation.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { RowCard, Section } from '#ui/card.tsx'
import { Digits } from '#ui/digits.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { BanMark } from '../bans/ban-mark.tsx'
import type { Group } from './queries.ts'

/** Any lobby is shown whole. A bracket can have thousands. */
const SHOWN_AT_ONCE = 100

interface Props {
  title?: string
  group: Group
  mode: Mode
  ownEntryId?: string
  action?: ReactNode
  actionOf?: (entry: Group['entries'][number]) => ReactNode
}

export function SlotList({ title, group, mode, ownEntryId, action, actionOf }: Props) {
  const [search, setSearch] = useState('')
  const [most, setMost] = useState(SHOWN_AT_ONCE)
  const isLong = group.entries.length > SHOWN_AT_ONCE
  const wanted = isLong ? plainName(search) : ''
  const found = wanted ? group.entries.filter(({ name }) => plainName(name).includes(wanted)) : group.entries
  return (
    <Section title={title ?? (group.entries[0]?.pool ? t('Pools') : t('Slot list'))} action={action}>
      {isLong && <SearchBox label={t('Search the list')} value={search} onSearch={setSearch} />}
      <RowCard>
        {group.entries.length === 0 && (
          <li className="py-3 text-muted text-sm">{t('Every team has left this group.')}</li>
        )}
        {wanted && found.length === 0 && <li className="py-3 text-muted text-sm">{t('Nobody here has that name.')}</li>}
        {found.slice(0, most).map((entry) => (
          <li key={entry._id} className="flex min-h-11 flex-wrap items-center gap-x-3 py-1">
            <span className="heading text-muted text-xl">
              {entry.pool ? poolName(entry.pool) : <Digits value={twoDigits(entry.slot)} />}
            </span>
            <EntryPicture entry={entry} mode={mode} className="size-7" />
            <span className="min-w-0 flex-1 font-medium">{entry.name}</span>
            {entry._id === ownEntryId && <Badge tone="accent">{t('You')}</Badge>}
            {actionOf?.(entry)}
            {entry.ban && <BanMark ban={entry.ban} entryName={entry.name} />}
          </li>
        ))}
      </RowCard>
      {found.length > most && (
        <Button className="justify-self-center" onClick={() => setMost(most + SHOWN_AT_ONCE)}>
          {t('Show more')}
        </Button>
      )}
    </Section>
  )
}
