import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { describeDifferences } from '#rules/result-differences.ts'
import { Rows } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { Screenshot } from '../images/screenshot.tsx'

type Revision = Wire<'GET /matches/:id/history'>[number]

function revisionLabel({ rows, reason }: Pick<Revision, 'rows' | 'reason'>, before?: Revision): string {
  if (rows.length === 0) return reason ? t('Voided') : t('Withdrawn##result')
  return before ? t('Corrected') : t('Posted##result')
}

export default function ResultHistory({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /matches/:id/history', { params: { id } })}>
      {(revisions) => (
        <Rows>
          {revisions.map(({ revision, rows, reason, postedAt, evidenceUrls, byKey }, index) => {
            const before = revisions.slice(index + 1).find((earlier) => earlier.rows.length > 0)

            return (
              <li key={revision} className="stack gap-1 py-3 text-sm">
                <p>
                  <strong className="font-semibold">{revisionLabel({ rows, reason }, before)}</strong>{' '}
                  <span className="text-muted">{postedAt && <Time at={postedAt} />}</span>
                </p>
                {byKey && <p className="text-muted">{t("By the organizer's bot")}</p>}
                {reason && <p>{reason}</p>}
                {before &&
                  rows.length > 0 &&
                  describeDifferences(before.rows, rows)
                    .map(say)
                    .map((line) => (
                      <p key={line} className="text-muted">
                        {line}
                      </p>
                    ))}
                <div className="flex flex-wrap gap-2 empty:hidden">
                  {evidenceUrls.map((url, page) => (
                    <Screenshot key={url} url={url} number={page + 1} small={evidenceUrls.length > 1} />
                  ))}
                </div>
              </li>
            )
          })}
        </Rows>
      )}
    </Loaded>
  )
}
