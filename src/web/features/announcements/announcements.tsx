import clsx from 'clsx'
import { ChevronDown, Megaphone } from 'lucide-react'
import { useState } from 'react'
import { usePages } from '#app/queries.ts'
import { LATEST_NEWS } from '#contract/first-inputs.ts'
import { RowCard } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { PagedRows } from '#ui/states.tsx'
import { AnnouncementRow } from './announcement-row.tsx'

/** Those meant for the viewer. Where there are none it takes no room. `brief` keeps a phone to one line, until pressed. */
export default function Announcements({ id, brief }: { id: string; brief?: boolean }) {
  const query = usePages('GET /tournaments/:id/announcements', { params: { id }, query: LATEST_NEWS })
  const [opened, setOpened] = useState(false)
  const latest = query.data?.[0].announcements[0]
  if (!latest) return null
  const folded = brief && !opened
  return (
    <section aria-label={t('Announcements')} className="stack">
      {folded && (
        <button
          type="button"
          aria-expanded={false}
          className="flex min-h-11 items-center gap-2 rounded-md bg-raised px-3 text-left text-sm lg:hidden"
          onClick={() => setOpened(true)}
        >
          <Megaphone size={18} className="shrink-0 text-accent" />
          <span className="flex-1 truncate">{latest.text}</span>
          <ChevronDown size={18} className="shrink-0 text-muted" />
        </button>
      )}
      <div className={clsx('stack gap-2', folded && 'max-lg:hidden')}>
        <PagedRows query={query} rowsOf={(page) => page.announcements} as={RowCard} empty={null}>
          {(announcement) => <AnnouncementRow key={announcement._id} {...announcement} />}
        </PagedRows>
      </div>
    </section>
  )
}
