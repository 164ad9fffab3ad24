import { Trophy } from 'lucide-react'
import type { Wire } from '#contract/calls.ts'
import { GAMES } from '#rules/games.ts'
import { counted } from '#rules/words.ts'
import { Badge, GameBadge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Card, Row, RowCard, Section, Stat } from '#ui/card.tsx'
import { Empty } from '#ui/states.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'

type CareerOf = Wire<'GET /teams/:teamId'>['career']

export function Career({ career: { games, latest } }: { career: CareerOf }) {
  return (
    <Section title="Career on Assemble">
      {games.length === 0 && (
        <Empty icon={Trophy} title="No matches yet" text="A career builds by itself, from the results posted here." />
      )}
      {games.map(({ game, tournaments, titles, matches, wins, kills }) => (
        <Card key={game} className="stack items-center justify-items-start gap-3 lg:grid-cols-[8rem_minmax(0,1fr)]">
          <div className="flex flex-wrap gap-2">
            <GameBadge game={game} />
            {titles > 0 && <Badge tone="accent">{counted(titles, 'title')}</Badge>}
          </div>
          <dl className="grid w-full grid-cols-[repeat(4,auto)] gap-2 lg:grid-cols-4">
            <Stat label="Events">{tournaments}</Stat>
            <Stat label="Matches">{matches}</Stat>
            <Stat label={GAMES[game].words.wins}>{wins}</Stat>
            <Stat label="Team kills">{kills}</Stat>
          </dl>
        </Card>
      ))}
      {latest.length > 0 && (
        <RowCard aria-label="Latest results">
          {latest.map(({ tournament, playedAs, stage, group, rank, outOf, points }) => (
            <Row
              key={tournament._id}
              picture={
                <p className="heading w-14 text-muted">
                  <span className={`text-2xl ${rank === 1 ? 'text-accent' : 'text-text'}`}>#{rank}</span>/{outOf}
                </p>
              }
              title={<CoverLink to={`/t/${tournament.slug}`}>{tournament.name}</CoverLink>}
              detail={[playedAs, stage, group, counted(points, 'point')].filter(Boolean).join(' · ')}
            >
              {tournament.status !== 'completed' && <StatusBadge status={tournament.status} />}
            </Row>
          ))}
        </RowCard>
      )}
    </Section>
  )
}
