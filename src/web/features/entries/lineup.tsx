import { lazy, type ReactNode, Suspense, useState } from 'react'
import { change } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { chooseLineup } from '#rules/eligibility.ts'
import { GAMES } from '#rules/games.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { useOwnBans } from '../bans/own-bans.tsx'
import { MemberPicker } from '../teams/members.tsx'
import type { Team } from '../teams/team.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import type { OwnEntry } from './own-entry.ts'

// Loaded apart, since it brings the form's libraries to a page that every entrant opens.
const RetypeLineup = lazy(() => import('./retype-lineup.tsx'))

interface LineupProps {
  tournament: Tournament
  team: Team
  initial: string[]
  /** The button that takes the line-up, and why it cannot yet. */
  children: (lineup: string[], whyNot?: string) => ReactNode
}

export function Lineup({ tournament, team, initial, children }: LineupProps) {
  const { game, mode, teamSize: size, substitutes } = tournament
  const [picked, setPicked] = useState(initial)
  const leader = mode === 'squad' ? [team.teamLeader] : []
  const lineup = [...new Set([...leader, ...picked])].filter((userId) => team.teamMembers.includes(userId))
  // Only a team's members are shown its UIDs. For the staff, the server is left to check them.
  const uidsHidden = team.players.every(({ gameId }) => !gameId)
  const members = team.players.map(({ _id, gameId, role }) => ({
    userId: _id,
    gameUid: uidsHidden ? _id : gameId,
    role,
  }))
  const lineupOrRefusal = chooseLineup({ game: team.teamForWhichGame, members }, lineup, tournament)
  const { bannedIds } = useOwnBans(tournament)
  function badgeOf(userId: string) {
    if (bannedIds.includes(userId)) return <Badge tone="live">{t('Banned')}</Badge>
    return lineup.indexOf(userId) >= size && substitutes > 0 && <Badge>{t('Sub')}</Badge>
  }
  return (
    <>
      <p className="text-muted">
        {substitutes > 0
          ? t(
              'Pick {size} players of {team}, and up to {substitutes, plural, one {# substitute} other {# substitutes}}.',
              { size, team: team.teamName, substitutes },
            )
          : t('Pick {size} players of {team}.', { size, team: team.teamName })}{' '}
        {tournament.headToHead ? t('Only they will see the lobby code.') : t('Only they will see the room ID.')}
      </p>
      <MemberPicker
        team={team}
        picked={lineup}
        onPick={setPicked}
        verb="plays"
        leaderFixed={mode === 'squad'}
        badge={badgeOf}
      />
      {children(
        lineup,
        typeof lineupOrRefusal === 'string'
          ? say(refusalMessage(lineupOrRefusal, { game: GAMES[game].name }))
          : undefined,
      )}
    </>
  )
}

interface ChangeProps {
  tournament: Tournament
  entry: OwnEntry
  team?: Team
  close: () => void
}

/** For the captain, and for the staff: pick from the team, or type the players where the entry or its tournament allows. */
export function ChangeLineup({ team, ...props }: ChangeProps) {
  const { tournament, entry } = props
  const [typing, setTyping] = useState(entry.hasPass)
  const mayPick = team && team.numberOfMembers >= tournament.teamSize
  const mayType = entry.hasPass || tournament.typedLineups
  return (
    <>
      <Suspense fallback={<Skeleton />}>
        {typing || !team ? <RetypeLineup {...props} /> : <PickLineup {...props} team={team} />}
      </Suspense>
      {(typing ? mayPick : mayType) && (
        <Button variant="quiet" onClick={() => setTyping(!typing)}>
          {typing ? t('Pick from the team instead') : t('Type the players instead')}
        </Button>
      )}
    </>
  )
}

function PickLineup({ entry, close, ...rest }: ChangeProps & { team: Team }) {
  async function save(lineup: string[]): Promise<void> {
    await change('PUT /entries/:id/lineup', { params: { id: entry._id }, body: { lineup } })
    toast.success(t('Line-up saved'))
    close()
  }
  return (
    <Lineup {...rest} initial={entry.lineup.map((player) => player.userId)}>
      {(lineup, whyNot) => (
        <Button variant="primary" whyNot={whyNot} onClick={() => save(lineup)}>
          {t('Save the line-up')}
        </Button>
      )}
    </Lineup>
  )
}
