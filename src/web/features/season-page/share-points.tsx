import { Digits } from '#ui/digits.tsx'
import { t } from '#ui/language.tsx'

/** What a team earned in one event. It is struck out where it is not among the team's best. */
export function SharePoints({ points, counts }: { points: number; counts: boolean }) {
  if (counts)
    return (
      <span className="text-text">
        <Digits value={points} />
      </span>
    )
  return (
    <s className="text-muted">
      <Digits value={points} />
      <span className="sr-only">, {t('dropped')}</span>
    </s>
  )
}
