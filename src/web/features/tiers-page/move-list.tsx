import { ArrowDown, ArrowUp } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { t } from '#ui/language.tsx'

type Move = Wire<'POST /ladders/:id/moves-preview'>['moves'][number]

const headingOf = ({ direction, from, to }: Move) =>
  direction === 'up' ? t('Up from {from} to {to}', { from, to }) : t('Down from {from} to {to}', { from, to })

export function MoveList({ moves }: { moves: Move[] }) {
  const headings = [...new Set(moves.map(headingOf))]
  return (
    <dl className="stack gap-3">
      {headings.map((heading) => {
        const alike = moves.filter((move) => headingOf(move) === heading)
        const isUp = alike[0]?.direction === 'up'
        const Arrow = isUp ? ArrowUp : ArrowDown
        return (
          <div key={heading}>
            <dt className={`caption flex items-center gap-1.5 ${isUp ? 'text-success' : 'text-live'}`}>
              <Arrow size={16} className="shrink-0" />
              {heading}
            </dt>
            <dd className="pl-5.5">
              <Names teams={alike} />
            </dd>
          </div>
        )
      })}
    </dl>
  )
}

/** Each keeps its own direction of writing. */
export function Names({ teams }: { teams: { name: string }[] }) {
  return teams.map(({ name }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two teams can have one name
    <span key={index}>
      {index > 0 && ', '}
      <bdi>{name}</bdi>
    </span>
  ))
}
