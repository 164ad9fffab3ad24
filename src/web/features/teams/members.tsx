import { BellRing } from 'lucide-react'
import type { ReactNode } from 'react'
import { api } from '#app/api.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import { playerPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { rich, t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { toast } from '#ui/toast.tsx'

import type { Member, Player, Team } from './team.tsx'

export function PlayerRow({ player, detail, children }: { player: Player; detail?: ReactNode; children?: ReactNode }) {
  const picture = <Picture kind="avatar" name={player.username} url={player.avatarUrl} className="size-10" />
  const known = [player.fullName, player.assembleId].filter(Boolean).join(' · ')
  return (
    <Row
      picture={picture}
      title={
        <Link to={playerPath(player.assembleId)} className="hover:underline">
          {player.username ?? t('Player')}
        </Link>
      }
      detail={detail ?? known}
    >
      {children}
    </Row>
  )
}

/** A member with their name and UID in the team's game, or the lack of one. */
export function MemberRow({ player, game, children }: { player: Member; game: ProfileGame; children: ReactNode }) {
  const missing = (
    <span className="text-live">{t('{idLabel} not set by player', { idLabel: GAMES[game].idLabel })}</span>
  )
  return (
    <PlayerRow
      player={player}
      detail={
        player.gameId ? (
          <span className="flex flex-wrap gap-x-2">
            <bdi>{player.inGameName}</bdi> <span>{player.gameId}</span>
          </span>
        ) : (
          missing
        )
      }
    >
      {children}
    </PlayerRow>
  )
}

const TICKS = {
  starts: (player: string) => t('{player} starts', { player }),
  plays: (player: string) => t('{player} plays', { player }),
}

interface PickerProps {
  team: Team
  picked: string[]
  onPick: (userIds: string[]) => void
  /** Completes "<username> …" in each box's name. */
  verb: keyof typeof TICKS
  leaderFixed: boolean
  badge?: (userId: string) => ReactNode
}

/** The members, each with a box to tick. `picked` keeps the order of ticking. */
export function MemberPicker({ team, picked, onPick, verb, leaderFixed, badge }: PickerProps) {
  return (
    <Rows>
      {team.players.map((player) => (
        <MemberRow key={player._id} player={player} game={team.teamForWhichGame}>
          {badge?.(player._id)}
          <label className="grid size-11 cursor-pointer place-items-center">
            <input
              type="checkbox"
              aria-label={TICKS[verb](player.username ?? t('Player'))}
              className="size-6 accent-accent"
              checked={picked.includes(player._id)}
              disabled={leaderFixed && player.role === 'teamLeader'}
              onChange={({ target }) =>
                onPick(target.checked ? [...picked, player._id] : picked.filter((id) => id !== player._id))
              }
            />
          </label>
        </MemberRow>
      ))}
    </Rows>
  )
}

export function RemindButton({ team, player }: { team: Team; player: Member }) {
  const params = { teamId: team._id, userId: player._id }
  return (
    <Button
      icon={BellRing}
      onClick={() => api('POST /teams/:teamId/members/:userId/reminders', { params }).then(toast.answer)}
    >
      {rich('Remind<unseen> {player} of the UID</unseen>', {
        player: player.username,
        unseen: (text) => <span className="sr-only">{text}</span>,
      })}
    </Button>
  )
}
