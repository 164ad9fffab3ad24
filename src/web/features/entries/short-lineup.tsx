import { CircleAlert } from 'lucide-react'
import { tournamentPath } from '#rules/paths.ts'
import { CoverLink } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { isOver } from '../tournaments/tournament.ts'
import type { OwnEntry } from './own-entry.ts'

/** Warns of a line-up that someone has left. */
export function ShortLineup({ entry: { name, players, tournament, status } }: { entry: OwnEntry }) {
  const missing = tournament.teamSize - players.length
  if (missing <= 0 || status === 'withdrawn' || isOver(tournament)) return null
  return (
    <div className="relative">
      <Notice tone="live" icon={CircleAlert}>
        <CoverLink to={`${tournamentPath(tournament._id)}&tab=details`}>
          {t('The line-up of {team} for {tournament} is {missing, plural, one {# player} other {# players}} short.', {
            team: name,
            tournament: tournament.name,
            missing,
          })}
        </CoverLink>{' '}
        {t('The leader can fill it until its first match starts.')}
      </Notice>
    </div>
  )
}
