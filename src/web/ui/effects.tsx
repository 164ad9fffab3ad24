import { CircleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { t } from './language.tsx'
import { type Loadable, Loaded, Notice, Skeleton } from './states.tsx'

/** What a change will do, in the server's sentences. */
export function Effects({ effects }: { effects: string[] }) {
  return (
    <ul className="stack list-disc gap-1.5 pl-5 text-muted">
      {effects.map((effect) => (
        <li key={effect}>{t('{sentence}.', { sentence: effect })}</li>
      ))}
    </ul>
  )
}

/** A preview that is refused is an answer, and not a failure to load. */
export function Previewed<Data>({ query, children }: { query: Loadable<Data>; children: (data: Data) => ReactNode }) {
  const { error } = query
  if (error && 'status' in error && (error.status === 400 || error.status === 409)) {
    return (
      <Notice tone="live" icon={CircleAlert}>
        {error.message}
      </Notice>
    )
  }
  return (
    <Loaded query={query} skeleton={<Skeleton rows={2} className="h-11" />}>
      {children}
    </Loaded>
  )
}
