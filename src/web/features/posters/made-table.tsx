import { RefreshCw, Scale } from 'lucide-react'
import { request } from '#app/api.ts'
import type { Wire } from '#contract/calls.ts'
import { posterText } from '#rules/poster-words.ts'
import { pageCounts, sheetPoster } from '#rules/posters.ts'
import { Card } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { say, t } from '#ui/language.tsx'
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

const countTeams = (count: number) => t('{count, plural, one {# team} other {# teams}}', { count })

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
            title={t(
              '{teams, plural, one {# team} other {# teams}} in {matches, plural, one {# match} other {# matches}}',
              { teams: made.rows.length, matches: teamCounts.length },
            )}
          >
            <Lines lines={teamCounts.map(({ match, teams }) => `${match}: ${countTeams(teams)}`)} />
          </Fold>
        ) : (
          <p className="heading text-lg">{countTeams(made.rows.length)}</p>
        )}
        <PassedOver lines={passedOver} />
      </div>
      {isOutdated ? (
        <Empty
          icon={RefreshCw}
          title={t('Your changes are not in the image yet')}
          text={t('Press Make it again to get the new one.')}
        />
      ) : (
        <PosterView
          name={made.title || t('Points table')}
          text={posterText(poster, say)}
          pages={pageCounts(poster)}
          design="arena"
          version={JSON.stringify([drawn, logo])}
          draw={(look) => request('POST /points-table/image.png', { body: { ...drawn, ...look, logo } })}
        />
      )}
    </Card>
  )
}
