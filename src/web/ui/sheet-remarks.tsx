import clsx from 'clsx'
import { Fold } from './fold.tsx'
import { t } from './language.tsx'

const MOST_UNFOLDED = 5

/** Short sentences about a sheet, one to a line. Without any, nothing is shown. */
export function Lines({ title, lines, className }: { title?: string; lines: readonly string[]; className?: string }) {
  if (lines.length === 0) return null
  return (
    <div className={clsx('text-sm', className)}>
      {title && <p className="font-semibold">{title}</p>}
      <p className="whitespace-pre-line">{lines.join('\n')}</p>
    </div>
  )
}

/** The lines of a sheet that are not counted. */
export function PassedOver({ lines }: { lines: readonly string[] }) {
  const list = <Lines className="text-muted" lines={lines} />
  if (lines.length <= MOST_UNFOLDED) return list
  const title = t('{count, plural, one {# line} other {# lines}} passed over', { count: lines.length })
  return <Fold title={title}>{list}</Fold>
}
