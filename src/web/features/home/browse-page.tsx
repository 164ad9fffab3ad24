import { Page } from '#app/page.tsx'
import { t } from '#ui/language.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { Listing, PUBLIC_LISTS } from './listing.tsx'

/** Home's lists, for a visitor without an account. */
export function BrowsePage() {
  const list = useChoice('list', ['tournament', 'scrim'], 'tournament')
  return (
    <Page title={t('Tournaments')}>
      <section className="stack gap-4">
        <h2 className="sr-only">{PUBLIC_LISTS[list]}</h2>
        <Tabs label={t('Lists')} param="list" value={list} options={PUBLIC_LISTS} />
        <Listing kind={list} />
      </section>
    </Page>
  )
}
