import { useEffect, useRef, useState } from 'react'
import { COLUMN_NAMES, type NameableColumn, type NamedColumns, type TableStart } from '#rules/sheets/column-names.ts'
import { Fold } from './fold.tsx'
import { t } from './language.tsx'
import { Picker } from './select.tsx'

const LABELS: Record<NameableColumn, string> = {
  team: t('Team column'),
  placement: t('Place column'),
  kills: t('Kills column'),
  match: t('Match column'),
  player: t('Player column'),
  total: t('Total column'),
  day: t('Day column'),
  group: t('Group column'),
}
const NEEDED: NameableColumn[] = ['team', 'placement', 'kills']

interface Props {
  table: TableStart
  /** What the person has picked, if anything. */
  columns?: NamedColumns
  onPick: (columns: NamedColumns) => void
}

/** Shows the first rows of a results sheet, and asks which column is which. It is folded where that is known. */
export function ColumnPicker({ table, columns = table.columns, onPick }: Props) {
  // Decided once, so that it does not fold under the finger that fills it in.
  const [isUnfolded] = useState(!table.isKnown)
  const question = useRef<HTMLDivElement>(null)
  // On a phone it can appear far from the button that brought it.
  useEffect(() => {
    question.current?.scrollIntoView({ block: 'center' })
  }, [])
  const shown = [...table.headings.entries()].filter(([, heading]) => heading)
  const headings = [...new Set(shown.map(([, heading]) => heading))]

  /** A heading is one thing at a time. */
  function pick(name: NameableColumn, heading: string): void {
    const others = COLUMN_NAMES.map((other) => [other, columns[other] === heading ? '' : (columns[other] ?? '')])
    onPick({ ...Object.fromEntries(others), [name]: heading })
  }

  const content = (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section aria-label={t('The first rows')} tabIndex={0} className="overflow-x-auto rounded-md border border-line">
        <table className="w-full whitespace-nowrap text-left text-sm">
          <thead className="bg-raised">
            <tr>
              {shown.map(([at, heading]) => (
                <th key={at} className="max-w-40 truncate px-2 py-1.5 font-semibold">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody className="divide-y divide-line text-muted">
            {[...table.rows.entries()].map(([row, cells]) => (
              <tr key={row}>
                {shown.map(([at]) => (
                  <td key={at} className="max-w-40 truncate px-2 py-1.5">
                    {cells[at]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        {COLUMN_NAMES.map((name) => (
          <Picker
            key={name}
            label={LABELS[name]}
            value={columns[name] ?? ''}
            options={[{ value: '', label: NEEDED.includes(name) ? t('Choose') : t('None') }, ...headings]}
            onPick={(heading) => pick(name, heading)}
          />
        ))}
      </div>
    </>
  )
  if (!isUnfolded) return <Fold title={t('Columns')}>{content}</Fold>
  return (
    <div ref={question} className="stack gap-3">
      <h2 className="heading text-2xl">{t('Which column is which?')}</h2>
      {content}
    </div>
  )
}
