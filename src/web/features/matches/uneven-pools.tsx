import { Scale } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { poolName } from '#rules/rotation.ts'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'

/** Before a step that rests on the table of a rotating stage. */
export function UnevenPools({ pools = [] }: { pools?: Wire<'GET /tournaments/:id/overview'>['unevenPools'] }) {
  if (pools.length === 0) return null
  return (
    <Notice tone="live" icon={Scale}>
      <p className="font-semibold">{t('The pools have not played the same number of matches.')}</p>
      <ul>
        {pools.map(({ pool, matches }) => (
          <li key={pool}>
            {t('Pool {pool}: {count, plural, one {# match} other {# matches}}', {
              pool: poolName(pool),
              count: matches,
            })}
          </li>
        ))}
      </ul>
      <p className="text-muted">{t('Some teams had fewer chances to score. To make it fair, add a match first.')}</p>
    </Notice>
  )
}
