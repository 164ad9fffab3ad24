import { CircleAlert } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useNavigate } from 'react-router'
import { type Me, useMe } from '#app/me.ts'
import { change, useCall, useReloadEvery } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { chooseLineup } from '#rules/eligibility.ts'
import { GAMES, type Game, LINEUP_SIZE } from '#rules/games.ts'
import { formatMoney } from '#rules/money.ts'
import { counted } from '#rules/words.ts'
import { Badge } from '#ui/badge.tsx'
import { Button, LinkButton } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import { Dialog, DialogButton } from '#ui/dialog.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { GameProfileForm } from '../game-profiles/game-profile-form.tsx'
import { MemberRow, PlayerRow, type Team, teamIdIn, useTeam } from '../teams/team.tsx'
import type { Tournament } from '../tournaments/tournament.tsx'

interface Props {
  tournament: Tournament
  onClose: () => void
}

export default function RegisterDialog(props: Props) {
  const Entrant = props.tournament.mode === 'solo' ? SoloEntrant : TeamEntrant
  return (
    <Dialog title={`Register for ${props.tournament.name}`} onClose={props.onClose}>
      <Loaded query={useMe()}>{(me) => <Entrant {...props} me={me} />}</Loaded>
    </Dialog>
  )
}

function Obstacle({ message, children }: { message: string; children?: ReactNode }) {
  return (
    <Empty icon={CircleAlert} title={message}>
      {children}
    </Empty>
  )
}

/** Asks here, so that a newcomer from a shared link does not lose the tournament. */
function AddUid({ game, variant }: { game: Game; variant?: 'primary' }) {
  const label = `Add your ${GAMES[game].idLabel}`
  return (
    <DialogButton variant={variant} label={label} title={label}>
      {() => <GameProfileForm game={game} />}
    </DialogButton>
  )
}

function SoloEntrant({ me, ...props }: Props & { me: Me }) {
  const { game, _id: tournamentId } = props.tournament
  return (
    <Loaded query={useCall('GET /gamingInfo/get', { query: { gameType: game } })}>
      {([profile]) =>
        profile ? (
          <>
            <Rows>
              <PlayerRow player={me} detail={`${profile.inGameName} · ${profile.gameId}`} />
            </Rows>
            <TakeSlot {...props} order={() => change('POST /payment/create-order', { body: { tournamentId } })} />
          </>
        ) : (
          <Obstacle message={refusalMessage('game_details_missing')}>
            <AddUid game={game} variant="primary" />
          </Obstacle>
        )
      }
    </Loaded>
  )
}

function TeamEntrant({ me, ...props }: Props & { me: Me }) {
  const { game } = props.tournament
  const { name } = GAMES[game]
  const teamId = teamIdIn(me, game)
  const team = useTeam(teamId)
  if (!teamId) {
    const message =
      me.teamInfo.length > 0 ? refusalMessage('wrong_game', { game: name }) : refusalMessage('team_needed')
    return (
      <Obstacle message={message}>
        <LinkButton variant="primary" to={`/TeamLounge?game=${game}&step=create`}>
          Start a {name} squad!
        </LinkButton>
      </Obstacle>
    )
  }
  return (
    <Loaded query={team}>
      {(team) =>
        team.teamLeader === me._id ? (
          <Lineup {...props} team={team} />
        ) : (
          <Obstacle message={refusalMessage('leader_registers')} />
        )
      }
    </Loaded>
  )
}

function Lineup({ team, ...props }: Props & { team: Team }) {
  const { game, mode, substitutes, _id: tournamentId } = props.tournament
  const size = LINEUP_SIZE[mode]
  const [picked, setPicked] = useState<string[]>()
  const lineup = picked?.filter((userId) => team.teamMembers.includes(userId)) ?? team.teamMembers.slice(0, size)
  const members = team.players.map(({ _id, gameId, role }) => ({ userId: _id, gameUid: gameId, role }))
  const verdict = chooseLineup({ game, members }, lineup, props.tournament)
  // A friend may be joining, or adding their UID, just now.
  useReloadEvery(typeof verdict === 'string' && 3, 'GET /team/get-team')
  const toggle = (userId: string) =>
    setPicked(lineup.includes(userId) ? lineup.filter((id) => id !== userId) : [...lineup, userId])

  return (
    <>
      <p className="text-muted">
        Pick {size} players of {team.teamName}
        {substitutes > 0 && `, and up to ${counted(substitutes, 'substitute')}`}. Only they will see the room ID.
      </p>
      <Rows>
        {team.players.map((player) => (
          <MemberRow key={player._id} player={player} game={game}>
            {lineup.indexOf(player._id) >= size && substitutes > 0 && <Badge>Sub</Badge>}
            <label className="grid size-11 cursor-pointer place-items-center">
              <input
                type="checkbox"
                aria-label={`${player.username ?? 'Player'} plays`}
                className="size-6 accent-accent"
                checked={lineup.includes(player._id)}
                disabled={mode === 'squad' && player.role === 'teamLeader'}
                onChange={() => toggle(player._id)}
              />
            </label>
          </MemberRow>
        ))}
      </Rows>
      {team.numberOfMembers < size && <LinkButton to={`/TeamLounge?game=${game}`}>Invite more players</LinkButton>}
      {!team.players[0]?.gameId && <AddUid game={game} />}
      <TakeSlot
        {...props}
        whyNot={typeof verdict === 'string' ? refusalMessage(verdict, { game: GAMES[game].name }) : undefined}
        order={() => change('POST /payment/create-order-sd', { body: { tournamentId, teamId: team._id, lineup } })}
      />
    </>
  )
}

function TakeSlot({
  tournament,
  onClose,
  order,
  whyNot,
}: Props & { order: () => Promise<Wire<'POST /payment/create-order'>>; whyNot?: string }) {
  const navigate = useNavigate()
  async function take(): Promise<void> {
    const { status, entryId } = await order()
    onClose()
    if (status === 'held') await navigate(`/payment?entry=${entryId}`)
    else toast.success('You are in!')
  }
  return (
    <Button variant="primary" whyNot={whyNot} onClick={take}>
      {tournament.entryFee > 0 ? `Hold the slot and pay ${formatMoney(tournament.entryFee)}` : 'Take the slot for free'}
    </Button>
  )
}
