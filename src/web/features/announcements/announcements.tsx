import { Megaphone } from 'lucide-react'
import { usePages } from '#app/queries.ts'
import { Row, RowCard } from '#ui/card.tsx'
import { PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

/** Those meant for the viewer. Where there are none it takes no room. */
export default function Announcements({ id }: { id: string }) {
  const query = usePages('GET /tournaments/:id/announcements', { params: { id }, query: { limit: 2 } })
  if (!query.data?.[0].announcements.length) return null
  return (
    <section aria-label="Announcements" className="stack gap-2">
      <PagedRows query={query} rowsOf={(page) => page.announcements} as={RowCard} empty={null}>
        {({ _id, text, to, createdAt }) => (
          <Row
            key={_id}
            picture={<Megaphone size={20} className="shrink-0 text-accent" />}
            title={<span className="whitespace-pre-line font-normal">{text}</span>}
            detail={
              <>
                {to} · <Time at={createdAt} />
              </>
            }
          />
        )}
      </PagedRows>
    </section>
  )
}
