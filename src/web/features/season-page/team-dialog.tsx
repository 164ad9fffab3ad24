import { SearchX } from 'lucide-react'
import { lazy, Suspense } from 'react'
import { isNotFound } from '#app/not-found.tsx'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { publicPath, teamPath } from '#rules/paths.ts'
import { placeName } from '#rules/prizes.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink, TextLink } from '#ui/button.tsx'
import { Row, Rows, Stat } from '#ui/card.tsx'
import { shortDateOf } from '#ui/days.ts'
import { Dialog } from '#ui/dialog.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'
import type { Season } from '../seasons/season.ts'
import { SharePoints } from './share-points.tsx'
import { wordsOf } from './words.ts'

const MergeOrSplit = lazy(() => import('./merge-or-split.tsx'))

type SeasonTeam = Wire<'GET /seasons/:id/teams/:entryId'>

interface Props {
  season: Season
  entryId: string
  mayManage: boolean
  onClose: () => void
}

/** What one team earned in each event. */
export default function TeamDialog({ season, entryId, mayManage, onClose }: Props) {
  const query = useCall('GET /seasons/:id/teams/:entryId', { params: { id: season._id, entryId } })
  const words = wordsOf(season)
  return (
    <Dialog title={query.data?.name ?? words.title} onClose={onClose}>
      {isNotFound(query.error) ? (
        <Empty icon={SearchX} title={words.notInTable} />
      ) : (
        <Loaded query={query}>
          {(team) => (
            <>
              <dl className="flex justify-between gap-4">
                <Stat label={t('Rank')}>{team.rank}</Stat>
                <Stat label={t('Events')}>{team.events}</Stat>
                <Stat label={t('Won##count')}>{team.wins}</Stat>
                <Stat label={t('Total')}>{team.total}</Stat>
              </dl>
              <Suspense fallback={<Skeleton rows={1} className="h-11" />}>
                {mayManage && <MergeOrSplit season={season} team={team} onDone={onClose} />}
              </Suspense>
              <Shares team={team} />
              {team.shares.some(({ counts }) => !counts) && (
                <p className="text-muted text-sm">
                  {t('The total is of the best {countBest, plural, one {# event} other {# events}}.', {
                    countBest: season.countBest ?? 0,
                  })}
                </p>
              )}
              {team.teamId && <TextLink to={teamPath(team.teamId)}>{t("See the team's page")}</TextLink>}
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  )
}

function Shares({ team }: { team: SeasonTeam }) {
  return (
    <Rows aria-label={t('Points by event')} className="border-line border-t">
      {team.shares.map(({ entryId, event, rank, points, counts, playedAs }) => {
        const facts = [
          say(placeName(rank)),
          shortDateOf(event.startsAt),
          event.weight !== 1 && t('Points ×{weight}', { weight: event.weight }),
          playedAs !== team.name && t('Played as {name}', { name: playedAs }),
        ]
        return (
          <Row
            key={entryId}
            title={event.slug ? <CoverLink to={publicPath(event.slug)}>{event.name}</CoverLink> : event.name}
            detail={facts.filter(Boolean).join(' · ')}
          >
            {!counts && <Badge>{t('Dropped')}</Badge>}
            <span className="heading text-xl">
              <SharePoints points={points} counts={counts} />
            </span>
          </Row>
        )
      })}
    </Rows>
  )
}
