import { RefreshCw, Scale } from 'lucide-react'
import { request } from '#app/api.ts'
import type { Wire } from '#contract/calls.ts'
import { pageCounts, posterText, sheetPoster } from '#rules/posters.ts'
import { counted } from '#rules/words.ts'
import { Card } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { Lines, PassedOver } from '#ui/sheet-remarks.tsx'
import { Empty, Notice } from '#ui/states.tsx'
import { PosterView } from './poster-view.tsx'

export type MadeTable = Wire<'POST /points-table'> & { title?: string; organizer?: string; colour: string }

interface Props {
  made: MadeTable
  logo?: string
  /** The form has changed since, so the image would be wrong. */
  isOutdated: boolean
}

/** What the maker read, what it doubts, and the image. */
export function MadeTableCard({ made, logo, isOutdated }: Props) {
  const { warnings, teamCounts, passedOver, table: _, ...drawn } = made
  const poster = sheetPoster(drawn)
  return (
    <Card className="stack gap-4">
      {warnings.length > 0 && <Notice icon={Scale}>{warnings.join('\n')}</Notice>}
      <div className="stack gap-1">
        {teamCounts.length > 1 ? (
          <Fold
            lazy
            title={`${counted(made.rows.length, 'team')} in ${counted(teamCounts.length, 'match', 'matches')}`}
          >
            <Lines lines={teamCounts.map(({ match, teams }) => `${match}: ${counted(teams, 'team')}`)} />
          </Fold>
        ) : (
          <p className="heading text-lg">{counted(made.rows.length, 'team')}</p>
        )}
        <PassedOver lines={passedOver} />
      </div>
      {isOutdated ? (
        <Empty
          icon={RefreshCw}
          title="Your changes are not in the image yet"
          text="Press Make it again to get the new one."
        />
      ) : (
        <PosterView
          name={made.title || 'Points table'}
          text={posterText(poster)}
          pages={pageCounts(poster)}
          design="arena"
          version={JSON.stringify([drawn, logo])}
          draw={(look) => request('POST /points-table/image.png', { body: { ...drawn, ...look, logo } })}
        />
      )}
    </Card>
  )
}
