import type { ReactNode } from 'react'
import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { namesOf } from '#rules/messages.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { LinkButton } from '#ui/button.tsx'
import { Card, Row, RowCard, Section } from '#ui/card.tsx'
import { rich, say, t } from '#ui/language.tsx'
import { Meter } from '#ui/meter.tsx'
import { PagedRows } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import { RefereeCalls } from '../brackets/referee-calls.tsx'
import { PasteRooms } from '../matches/paste-rooms.tsx'
import { RoomButton } from '../matches/room-form.tsx'
import { ScheduleStage } from '../matches/schedule-stage.tsx'
import { ShareLobbies } from '../referees/share-lobbies.tsx'
import { stillOpenText } from '../referees/still-open.tsx'
import { RulingButton } from '../results/rulings.tsx'
import { SeatsTaken } from '../tournaments/facts.tsx'
import { currentStage, type Stage, type Tournament } from '../tournaments/tournament.ts'
import { NextStep } from './next-step.tsx'
import { ResultLink } from './result-link.tsx'

type Overview = Wire<'GET /tournaments/:id/overview'>

function describeProgress({ played, matches }: Overview, hasDuels: boolean): string {
  if (matches === 0) return t('Nothing is scheduled yet')
  if (hasDuels) return t('{played} of {duels, plural, one {# duel} other {# duels}} played', { played, duels: matches })
  return t('{played} of {matches, plural, one {# match} other {# matches}} played', { played, matches })
}

export function NeedsAttention({ tournament, overview }: { tournament: Tournament; overview: Overview }) {
  const { pendingEntries, notCheckedIn, unscheduledGroups, roomsMissing, resultsMissing, ties, finished } = overview
  const stage = currentStage(tournament)
  const hasDuels = isHeadToHead(stage)
  const manages = overview.role !== 'referee'
  const readyForNextStep = (!stage || finished) && ties.length === 0 && overview.openDisputes === 0
  const item = (count: number, title: string, action: ReactNode) =>
    count > 0 && (
      <Row key={title} wide title={title}>
        {manages && action}
      </Row>
    )
  const entriesLink = (show: string) => <LinkButton to={`?tab=entries&show=${show}`}>{t('See them')}</LinkButton>
  const items = [
    item(
      pendingEntries,
      t('{count, plural, one {# entry awaits} other {# entries await}} approval', { count: pendingEntries }),
      entriesLink('pending'),
    ),
    item(
      notCheckedIn,
      t('{count, plural, one {# entry has} other {# entries have}} not checked in', { count: notCheckedIn }),
      entriesLink('not_checked_in'),
    ),
    stage &&
      !hasDuels &&
      item(
        unscheduledGroups,
        t('{count, plural, one {# group needs} other {# groups need}} a match', { count: unscheduledGroups }),
        overview.matches === 0 ? (
          <ScheduleStage tournament={tournament} stage={stage} />
        ) : (
          <LinkButton to="?tab=matches">{t('See the groups')}</LinkButton>
        ),
      ),
    stage &&
      item(
        overview.groupsWithoutReferee,
        t('{count, plural, one {# group has} other {# groups have}} no referee', {
          count: overview.groupsWithoutReferee,
        }),
        <ShareLobbies organizationId={tournament.organizationId} stage={stage} />,
      ),
    stage &&
      item(
        Number(overview.awaitsSharing),
        stillOpenText(stage),
        <ShareLobbies organizationId={tournament.organizationId} stage={stage} awaited />,
      ),
    item(
      overview.passesToSend,
      t('{count, plural, one {# invited team has} other {# invited teams have}} not been sent a pass', {
        count: overview.passesToSend,
      }),
      <LinkButton to="?tab=entries&view=passes&show=not_sent">{t('Send passes')}</LinkButton>,
    ),
    ...ties.map(
      ({ group, rank, teams }) =>
        stage &&
        item(
          1,
          t('{group}: {teams} are level on every tie-break, at rank {rank}', { group, teams: namesOf(teams), rank }),
          <RulingButton stageId={stage._id} teams={teams} kind="tie" label={t('Decide the tie')} />,
        ),
    ),
  ].filter(Boolean)
  const matchesDue = hasDuels ? overview.duelsForReferee : roomsMissing + resultsMissing
  const nothingDue = items.length + matchesDue + overview.openDisputes === 0
  return (
    <>
      <Card className="stack gap-4">
        {stage ? (
          <div className="stack gap-1.5">
            <p className="flex justify-between gap-2 text-sm">
              <span className="font-semibold">{stage.name}</span>
              <span className="text-muted">{describeProgress(overview, hasDuels)}</span>
            </p>
            <Meter share={overview.played / (overview.matches || 1)} />
          </div>
        ) : (
          <SeatsTaken tournament={tournament} />
        )}
        {tournament.seriesId && ['upcoming', 'registration'].includes(tournament.status) && (
          <p className="text-muted text-sm">
            {rich('The slot list becomes final, and the matches appear, by themselves on {time}.', {
              time: <Time at={tournament.registrationClosesAt} />,
            })}
          </p>
        )}
        {manages && readyForNextStep && <NextStep tournament={tournament} />}
        {nothingDue && !(manages && readyForNextStep) && (
          <p className="text-muted text-sm">{t('Nothing needs attention now.')}</p>
        )}
        {hasDuels && !finished && (
          <LinkButton to="?tab=matches&view=playing">{t('See the duels being played')}</LinkButton>
        )}
      </Card>
      {hasDuels && overview.duelsForReferee > 0 && <RefereeCalls stageId={stage._id} />}
      {items.length > 0 && (
        <Section title={t('Needs attention')}>
          <RowCard>{items}</RowCard>
        </Section>
      )}
      {stage && !hasDuels && roomsMissing > 0 && (
        <Section
          title={t('{count, plural, one {# room} other {# rooms}} to set', { count: roomsMissing })}
          action={<PasteRooms stage={stage} />}
        >
          <MatchesDue stage={stage} needs="room" />
        </Section>
      )}
      {stage && !hasDuels && resultsMissing > 0 && (
        <Section title={t('{count, plural, one {# result} other {# results}} missing', { count: resultsMissing })}>
          <MatchesDue stage={stage} needs="result" />
        </Section>
      )}
    </>
  )
}

const PASSWORD_SEEN = t('A team that has left could see its password')

function MatchesDue({ stage, needs }: { stage: Stage; needs: 'room' | 'result' }) {
  const query = usePages('GET /stages/:id/matches', { params: { id: stage._id }, query: { needs, limit: 5 } })
  return (
    <PagedRows query={query} rowsOf={(page) => page.matches} as={RowCard} empty={null}>
      {(match) => (
        <Row
          key={match._id}
          title={`${match.group} · ${say(shownMatchName(match.name))}`}
          detail={needs === 'room' && match.passwordSeen ? PASSWORD_SEEN : <Time at={match.startsAt} />}
        >
          {needs === 'room' ? <RoomButton match={match} /> : <ResultLink match={match} />}
        </Row>
      )}
    </PagedRows>
  )
}
