import { useCall } from '#app/queries.ts'
import { t } from '#ui/language.tsx'
import { asOption, Picker } from '#ui/select.tsx'
import type { Stage, Tournament } from '../tournaments/tournament.ts'

interface Props {
  tournament: Tournament
  stage: Stage
  seasonId?: string
  onPick: (seasonId?: string) => void
}

/** Not shown without a season of the game, or where all come from an earlier stage, whose ranks order them. */
export function SeedingSeason({ tournament, stage, seasonId = '', onPick }: Props) {
  const { organizationId, game, stages, wildCardStage } = tournament
  const position = stages.findIndex(({ _id }) => _id === stage._id) + 1
  const isJoined = position === 1 || position === wildCardStage || stage.invitedSlots > 0
  const all = useCall('GET /organizations/:id/seasons', isJoined && { params: { id: organizationId } }).data ?? []
  const seasons = all.filter((season) => season.game === game)
  if (seasons.length === 0) return null
  return (
    <Picker
      label={t('Seed by a season')}
      value={seasonId}
      options={[{ value: '', label: t('No season') }, ...seasons.map(asOption)]}
      onPick={(picked) => onPick(picked || undefined)}
    />
  )
}
