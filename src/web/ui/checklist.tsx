import { Circle, CircleCheck } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from './language.tsx'

export interface Check {
  text: string
  met: boolean
  /** Shown under the text until it is met. */
  remedy?: ReactNode
}

export function Checklist({ items }: { items: Check[] }) {
  return (
    <ul className="stack gap-1.5 text-sm">
      {items.map(({ text, met, remedy }) => (
        <li key={text} className={`flex gap-2 ${met ? 'text-success' : 'text-muted'}`}>
          {met ? <CircleCheck size={18} className="shrink-0" /> : <Circle size={18} className="shrink-0" />}
          <span className="sr-only">{met ? t('Done:') : t('To do:')}</span>
          <div className="min-w-0 flex-1">
            {text}
            {!met && remedy && <div className="text-text">{remedy}</div>}
          </div>
        </li>
      ))}
    </ul>
  )
}
