import { t } from '#ui/language.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { Listing, PUBLIC_LISTS } from './listing.tsx'
import { OwnEntries } from './own-entries.tsx'

const LISTS = { ...PUBLIC_LISTS, mine: t('My tournaments') }

export function Browse() {
  const list = useChoice('list', ['tournament', 'scrim', 'mine'], 'tournament')
  return (
    <section className="stack gap-4">
      <h2 className="sr-only">{LISTS[list]}</h2>
      <Tabs label={t('Lists')} param="list" value={list} options={LISTS} />
      {list === 'mine' ? <OwnEntries /> : <Listing kind={list} />}
    </section>
  )
}
