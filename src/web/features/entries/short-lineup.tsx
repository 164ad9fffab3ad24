import { CircleAlert } from 'lucide-react'
import { tournamentPath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { CoverLink } from '#ui/button.tsx'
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
          The line-up of {name} for {tournament.name} is {counted(missing, 'player')} short.
        </CoverLink>{' '}
        The leader can fill it until its first match starts.
      </Notice>
    </div>
  )
}
