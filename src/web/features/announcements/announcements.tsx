import { usePages } from '#app/queries.ts'
import { LATEST_NEWS } from '#contract/first-inputs.ts'
import { RowCard } from '#ui/card.tsx'
import { PagedRows } from '#ui/states.tsx'
import { AnnouncementRow } from './announcement-row.tsx'

/** Those meant for the viewer. Where there are none it takes no room. */
export default function Announcements({ id }: { id: string }) {
  const query = usePages('GET /tournaments/:id/announcements', { params: { id }, query: LATEST_NEWS })
  if (!query.data?.[0].announcements.length) return null
  return (
    <section aria-label="Announcements" className="stack gap-2">
      <PagedRows query={query} rowsOf={(page) => page.announcements} as={RowCard} empty={null}>
        {(announcement) => <AnnouncementRow key={announcement._id} {...announcement} />}
      </PagedRows>
    </section>
  )
}
