import clsx from 'clsx'
import { useState } from 'react'
import { useCall } from '#app/queries.ts'
import { Card } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'

/** Each also has its own dashes, so that colour is never alone. */
const STROKES = [
  ['#FFC53D', ''],
  ['#6CB4FF', '10 4'],
  ['#3DDC97', '3 4'],
  ['#FF6B6B', '14 4 3 4'],
  ['#C9A2FF', '1 5'],
] as const

interface Props {
  id: string
  stageId?: string
  groupId?: string
  ownEntryId?: string
}

/** Totals match by match. The leaders and the viewer's team are drawn out, and a press on a name swaps it in or out. */
export default function Race({ id, stageId, groupId, ownEntryId }: Props) {
  const teams = useCall('GET /tournaments/:id/race', { params: { id }, query: { stageId, groupId } }).data ?? []
  const [chosen, setChosen] = useState<string[]>()
  const [all, setAll] = useState(false)
  const steps = Math.max(0, ...teams.map(({ totals }) => totals.length - 1))
  if (steps < 2) return null

  const ownIndex = teams.findIndex(({ entryId }) => entryId === ownEntryId)
  // The viewer's team takes the last stroke, where it is not among the leaders.
  const leaders = ownIndex >= STROKES.length ? STROKES.length - 1 : STROKES.length
  const picked = chosen ?? teams.filter((_, rank) => rank === ownIndex || rank < leaders).map(({ entryId }) => entryId)
  const totals = teams.flatMap((team) => team.totals)
  const unit = Math.max(5, 5 * Math.ceil((Math.max(...totals) - Math.min(0, ...totals)) / 20))
  const low = Math.floor(Math.min(0, ...totals) / unit) * unit
  const high = Math.max(1, Math.ceil(Math.max(...totals) / unit)) * unit
  const x = (step: number) => (100 * step) / steps
  const y = (total: number) => (100 * (high - total)) / (high - low)
  const strokeOf = (entryId: string) => {
    const [stroke = 'var(--color-edge)', strokeDasharray] = STROKES[picked.indexOf(entryId)] ?? []
    return { stroke, strokeDasharray, strokeWidth: picked.includes(entryId) ? 3 : 0.5 }
  }
  const toggle = (entryId: string) =>
    setChosen(
      picked.includes(entryId)
        ? picked.filter((other) => other !== entryId)
        : [...picked.slice(0, STROKES.length - 1), entryId],
    )

  return (
    <Card className="stack gap-x-8 gap-y-3 lg:grid-cols-[minmax(0,1fr)_20rem]">
      <h2 className="heading col-span-full text-xl lg:text-2xl">{t('The race for points')}</h2>
      <div aria-hidden className="relative mt-2 mr-3 mb-6 ml-8 h-56 lg:h-72">
        <svg role="presentation" className="absolute size-full overflow-visible fill-muted text-xs">
          {Array.from({ length: (high - low) / unit + 1 }, (_, index) => low + index * unit).map((total) => (
            <g key={total}>
              <line x2="100%" y1={`${y(total)}%`} y2={`${y(total)}%`} className="stroke-line" />
              <text x={-8} y={`${y(total)}%`} dy={4} textAnchor="end">
                {total}
              </text>
            </g>
          ))}
          {Array.from({ length: steps }, (_, index) => index + 1)
            .filter((step) => (steps - step) % Math.ceil(steps / 8) === 0)
            .map((step) => (
              <text key={step} x={`${x(step)}%`} y="100%" dy={20} textAnchor="middle">
                M{step}
              </text>
            ))}
        </svg>
        <svg
          role="presentation"
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible fill-none"
        >
          {[false, true].map((front) =>
            teams
              .filter(({ entryId }) => picked.includes(entryId) === front)
              .map(({ entryId, totals }) => (
                <polyline
                  key={entryId}
                  points={totals.map((total, step) => `${x(step)},${y(total)}`).join(' ')}
                  vectorEffect="non-scaling-stroke"
                  strokeLinejoin="round"
                  {...strokeOf(entryId)}
                />
              )),
          )}
        </svg>
      </div>
      <ul className="text-sm lg:max-h-80 lg:overflow-y-auto">
        {teams
          .filter(({ entryId }, rank) => all || rank < STROKES.length || picked.includes(entryId))
          .map(({ entryId, name, totals }) => (
            <li key={entryId}>
              <button
                type="button"
                aria-pressed={picked.includes(entryId)}
                className="flex min-h-11 w-full items-center gap-3 text-left -outline-offset-2"
                onClick={() => toggle(entryId)}
              >
                <svg aria-hidden role="presentation" className="h-1 w-8 shrink-0">
                  <line x2="100%" y1="50%" y2="50%" {...strokeOf(entryId)} />
                </svg>
                <bdi
                  className={clsx(
                    'min-w-0 flex-1 truncate py-1',
                    picked.includes(entryId) ? 'font-semibold' : 'text-muted',
                  )}
                >
                  {name}
                </bdi>
                <span className="sr-only">
                  , {t('match by match: {totals}', { totals: totals.slice(1, -1).join(', ') })},{' '}
                </span>
                <span className="heading pr-1 text-lg">{totals.at(-1)}</span>
              </button>
            </li>
          ))}
        {!all && teams.length > STROKES.length && (
          <li>
            <button
              type="button"
              className="min-h-11 text-link underline underline-offset-4"
              onClick={() => setAll(true)}
            >
              {t('Compare others')}
            </button>
          </li>
        )}
      </ul>
    </Card>
  )
}
