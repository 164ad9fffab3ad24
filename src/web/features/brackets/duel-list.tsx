import type { ComponentProps, ReactNode } from 'react'
import type { Input } from '#app/api.ts'
import { usePages } from '#app/queries.ts'
import { PagedRows } from '#ui/states.tsx'
import type { ListedDuel } from './duel.ts'
import { DuelCard, type DuelLook } from './duel-card.tsx'
import { DuelsSkeleton } from './duels-skeleton.tsx'

const DUELS_IN_A_PAGE = 48

interface Props extends DuelLook {
  stageId: string
  filter: Input<'GET /stages/:id/duels'>['query']
  empty: ReactNode
  labelOf?: (duel: ListedDuel) => string | undefined
  below?: (duel: ListedDuel) => ReactNode
}

/** Some of a stage's duels as cards, a page at a time. */
export function DuelList({ stageId, filter, empty, labelOf, below, ...look }: Props) {
  const query = usePages('GET /stages/:id/duels', {
    params: { id: stageId },
    query: { ...filter, limit: DUELS_IN_A_PAGE },
  })
  return (
    <PagedRows query={query} rowsOf={(page) => page.duels} as={Grid} empty={empty} skeleton={<DuelsSkeleton />}>
      {(duel) => (
        <li key={duel._id} className="stack">
          <DuelCard duel={duel} label={labelOf?.(duel)} {...look} />
          {below?.(duel)}
        </li>
      )}
    </PagedRows>
  )
}

function Grid(props: ComponentProps<'ul'>) {
  return <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(17rem,100%),1fr))] gap-3" {...props} />
}
