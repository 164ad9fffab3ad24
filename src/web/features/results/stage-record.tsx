import { Crosshair, Gavel } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import { useCall, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Badge } from '#ui/badge.tsx'
import { Card, Row, Rows } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, PagedRows, Skeleton } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

const ResultHistory = lazy(() => import('./result-history.tsx'))

export type Ruling = Wire<'POST /stages/:id/rulings'>

export const RULING_NAMES = {
  penalty: t('Penalty'),
  bonus: t('Bonus'),
  tie: t('Wins the tie'),
  disqualification: t('Disqualification'),
}

interface Props {
  stageId: string
  groupId?: string
  matchId?: string
  rulingAction?: (ruling: Ruling) => ReactNode
}

/** What stands behind a table. Each part loads when it is opened, since most viewers want only the table. */
export function StageRecord({ matchId, countsKills, ...scope }: Props & { countsKills: boolean }) {
  return (
    <Card className="divide-y divide-line py-1!">
      {matchId && (
        <Fold lazy title={t('History of this result')}>
          <Suspense fallback={<Skeleton rows={1} />}>
            <ResultHistory id={matchId} />
          </Suspense>
        </Fold>
      )}
      <Fold lazy title={t('Penalties, bonuses and decisions')}>
        <Rulings {...scope} />
      </Fold>
      {countsKills && (
        <Fold lazy title={t('Top players')}>
          <TopPlayers id={scope.stageId} />
        </Fold>
      )}
    </Card>
  )
}

function titleOf({ name: team, kind, points }: Ruling): string {
  if (kind === 'penalty') return t('{team}: Penalty of {points}', { team, points: Math.abs(points) })
  if (kind === 'bonus') return t('{team}: Bonus of {points}', { team, points })
  return `${team}: ${RULING_NAMES[kind]}`
}

function Rulings({ stageId: id, groupId, rulingAction }: Props) {
  return (
    <PagedRows
      query={usePages('GET /stages/:id/rulings', { params: { id }, query: { groupId } })}
      rowsOf={(page) => page.rulings}
      empty={<Empty icon={Gavel} title={t('None so far')} />}
    >
      {(ruling) => (
        <Row
          key={ruling._id}
          wide
          title={titleOf(ruling)}
          detail={
            <>
              {ruling.reason} · <Time at={ruling.createdAt} />
            </>
          }
        >
          {ruling.revokedAt ? <Badge>{t('Revoked##ruling')}</Badge> : rulingAction?.(ruling)}
        </Row>
      )}
    </PagedRows>
  )
}

function TopPlayers({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /stages/:id/players', { params: { id } })}>
      {(players) =>
        players.length === 0 ? (
          <Empty
            icon={Crosshair}
            title={t('No kills by player')}
            text={t('These results give the kills of teams only.')}
          />
        ) : (
          <Rows>
            {players.map(({ entryId, team, name, kills }) => (
              <Row key={entryId + name} title={name} detail={team}>
                {kills === players[0]?.kills && <Badge tone="accent">{t('Most kills')}</Badge>}
                <span className="heading text-xl">
                  {t('{count, plural, one {# kill} other {# kills}}', { count: kills })}
                </span>
              </Row>
            ))}
          </Rows>
        )
      }
    </Loaded>
  )
}
