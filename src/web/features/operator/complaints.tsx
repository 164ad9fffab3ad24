import { CircleCheck } from 'lucide-react'
import { change, usePages, useReloadEvery } from '#app/queries.ts'
import { KIND_NAMES, PART_NAMES } from '#rules/moderation.ts'
import { Badge } from '#ui/badge.tsx'
import { CARD } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { say, t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { type Content, Items, ReviewButton } from '../moderation/review.tsx'

const Cards = (props: object) => <ul className="stack gap-4" {...props} />

export function Complaints() {
  useReloadEvery(60, 'GET /operator/complaints')
  return (
    <PagedRows
      query={usePages('GET /operator/complaints', { query: { limit: 20 } })}
      rowsOf={(page) => page.subjects}
      as={Cards}
      empty={
        <Empty
          icon={CircleCheck}
          success
          title={t('No report waits')}
          text={t('Names, pictures and posts that people report show up here.')}
        />
      }
    >
      {(subject) => <SubjectCard key={subject._id} {...subject} />}
    </PagedRows>
  )
}

function SubjectCard({ _id: id, kind, title, path, items, complaints, complaintCount }: Content) {
  const reported = items.filter((item) => complaints.some(({ part }) => part === item.part))
  const dismiss = () => change('DELETE /operator/content/:kind/:id/complaints', { params: { kind, id } })
  return (
    <li aria-label={title} className={`${CARD} stack gap-x-10 gap-y-3 p-4 lg:grid-cols-2`}>
      <div className="col-span-full flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="heading min-w-0 text-2xl">
          {path ? (
            <Link to={path} className="hover:underline">
              {title}
            </Link>
          ) : (
            title
          )}
        </h3>
        <Badge>{say(KIND_NAMES[kind])}</Badge>
        <Badge tone="live">{t('{count, plural, one {# report} other {# reports}}', { count: complaintCount })}</Badge>
      </div>
      <ul className="stack content-start gap-3 lg:py-3">
        {complaints.map(({ _id, part, note, by, createdAt }) => (
          <li key={_id} className="border-line border-l-2 pl-3">
            <p className="text-muted text-sm">
              {say(PART_NAMES[part])} · {by} · <Time at={createdAt} />
            </p>
            {note && <p>{note}</p>}
          </li>
        ))}
      </ul>
      <Items kind={kind} id={id} items={reported} />
      <div className="col-span-full flex flex-wrap gap-2 max-sm:*:grow">
        <ConfirmButton
          label={t('Dismiss')}
          title={t('Dismiss {count, plural, one {# report} other {# reports}}?', { count: complaintCount })}
          consequence={t('Nothing is removed, and nobody is told.')}
          confirm={t('Yes, dismiss')}
          onConfirm={() => dismiss().then(toast.answer)}
        />
        {path && <ReviewButton kind={kind} id={id} name={title} />}
      </div>
    </li>
  )
}
