import { usePages } from '#app/queries.ts'
import type { RefereeCall } from '#rules/duels/duel.ts'
import { duelPath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Failure, ShowMore } from '#ui/states.tsx'
import { useStageReferees } from '../referees/queries.ts'

const REASONS: Record<RefereeCall, string> = {
  late: t('A side is late'),
  conflict: t('The reports differ'),
  called: t('A side called'),
}

/** The duels that wait for a referee, in the groups that the viewer reaches. Where there are none it takes no room. */
export function RefereeCalls({ stageId }: { stageId: string }) {
  const groups = useStageReferees(stageId).data?.groups ?? []
  const query = usePages('GET /stages/:id/duels', { params: { id: stageId }, query: { needs: 'referee' } })
  if (query.error && !query.data) return <Failure message={query.error.message} retry={query.refetch} />

  const groupNames = new Map(groups.map(({ _id, name }) => [_id, name]))
  const duels = (query.data ?? []).flatMap((page) => page.duels).filter(({ groupId }) => groupNames.has(groupId))
  if (duels.length === 0 && !query.hasNextPage) return null
  return (
    <Section title={t('Waiting for a referee')}>
      <RowCard className="max-h-80 overflow-y-auto">
        {duels.map(({ _id, groupId, name, sides, refereeCall }) => (
          <Row
            key={_id}
            title={
              <CoverLink to={duelPath(_id)}>
                {rich('{first} vs {second}', { first: <bdi>{sides[0].name}</bdi>, second: <bdi>{sides[1].name}</bdi> })}
              </CoverLink>
            }
            detail={groups.length > 1 ? `${groupNames.get(groupId)} · ${name}` : name}
            below={refereeCall && <Badge tone="live">{REASONS[refereeCall]}</Badge>}
          />
        ))}
      </RowCard>
      <ShowMore query={query} />
    </Section>
  )
}
