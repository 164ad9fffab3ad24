import { usePages } from '#app/queries.ts'
import { LATEST_NEWS } from '#contract/first-inputs.ts'
import { Section } from '#ui/card.tsx'
import { Effects } from '#ui/effects.tsx'
import { t } from '#ui/language.tsx'
import { PagedRows, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

/** What the organizer has changed since publishing, newest first. */
export function AmendmentList({ id }: { id: string }) {
  const query = usePages('GET /tournaments/:id/amendments', { params: { id }, query: LATEST_NEWS })
  return (
    <PagedRows query={query} rowsOf={(page) => page.amendments} empty={null} skeleton={<Skeleton rows={1} />}>
      {({ _id, changes, createdAt }) => (
        <li key={_id} className="stack gap-1.5 py-3 first:pt-0 last:pb-0">
          <p className="font-semibold text-sm">
            <Time at={createdAt} />
          </p>
          <Effects effects={changes} />
        </li>
      )}
    </PagedRows>
  )
}

export default function Amendments({ id }: { id: string }) {
  return (
    <Section title={t('Changes')}>
      <AmendmentList id={id} />
    </Section>
  )
}
