import { Trophy } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { GAMES, gameNameOf } from '#rules/games.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Card, Row, RowCard, Section, Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty } from '#ui/states.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'

type CareerOf = Wire<'GET /teams/:teamId'>['career']

function describeRecord({ wins, draws, losses }: Record<'wins' | 'draws' | 'losses', number>): string {
  return draws > 0
    ? t('{wins} won, {draws} drawn, {losses} lost', { wins, draws, losses })
    : t('{wins} won, {losses} lost', { wins, losses })
}

export function Career({ career: { games, latest } }: { career: CareerOf }) {
  return (
    <Section title={t('Career on Assemble')}>
      {games.length === 0 && (
        <Empty
          icon={Trophy}
          title={t('No matches yet')}
          text={t('A career builds by itself, from the results posted here.')}
        />
      )}
      {games.map(({ game, tournaments, titles, matches, wins, kills, record, gameName = null }) => (
        <Card
          key={[game, gameName, Boolean(record)].join()}
          className="stack items-center justify-items-start gap-3 lg:grid-cols-[12rem_minmax(0,1fr)]"
        >
          <div className="flex flex-wrap gap-2">
            <GameBadge game={game} name={say(gameNameOf({ game, gameName, headToHead: Boolean(record) }))} />
            {titles > 0 && (
              <Badge tone="accent">{t('{count, plural, one {# title} other {# titles}}', { count: titles })}</Badge>
            )}
          </div>
          <dl className="grid w-full grid-cols-[repeat(4,auto)] gap-2 lg:grid-cols-4">
            <Stat label={t('Events')}>{tournaments}</Stat>
            <Stat label={record ? t('Duels') : t('Matches')}>{matches}</Stat>
            <Stat label={record ? t('Won##count') : say(GAMES[game].words.wins)}>{wins}</Stat>
            {record ? (
              <Stat label={t('Lost##count')}>{record.losses}</Stat>
            ) : (
              <Stat label={t('Team kills')}>{kills}</Stat>
            )}
          </dl>
        </Card>
      ))}
      {latest.length > 0 && (
        <RowCard aria-label={t('Latest results')}>
          {latest.map(({ tournament, playedAs, stage, group, rank, outOf, points, record }) => (
            <Row
              key={tournament._id}
              picture={
                <p className="heading min-w-16 whitespace-nowrap text-muted">
                  <span className={`text-2xl ${rank === 1 ? 'text-accent' : 'text-text'}`}>#{rank}</span>/{outOf}
                </p>
              }
              title={<CoverLink to={`/t/${tournament.slug}`}>{tournament.name}</CoverLink>}
              detail={[
                playedAs,
                stage,
                group,
                record
                  ? describeRecord(record)
                  : t('{count, plural, one {# point} other {# points}}', { count: points }),
              ]
                .filter(Boolean)
                .join(' · ')}
            >
              {tournament.status !== 'completed' && <StatusBadge status={tournament.status} />}
            </Row>
          ))}
        </RowCard>
      )}
    </Section>
  )
}
