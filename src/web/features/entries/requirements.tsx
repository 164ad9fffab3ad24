import type { Me } from '#app/me.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES, hasProfiles } from '#rules/games.ts'
import { loungePath } from '#rules/paths.ts'
import { counted } from '#rules/words.ts'
import { TextLink } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import type { Check } from '#ui/checklist.tsx'
import { say } from '#ui/language.tsx'
import { AddUid } from '../game-profiles/add-uid.tsx'
import { AskGuardian } from '../privacy/ask-guardian.tsx'
import { MemberRow, RemindButton } from '../teams/members.tsx'
import type { Team } from '../teams/team.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

const check = (met: boolean, done: string, message: string, remedy: Check['remedy']): Check => ({
  met,
  text: met ? done : message,
  remedy,
})

/** What registering needs, in the order that the server checks it. One that is not met reads as the server's refusal. */
export function entryRequirements(tournament: Tournament, me: Me, hasUid: boolean, team?: Team): Check[] {
  const checks = playRequirements(tournament, me, hasUid, team)
  if (tournament.entryFee === 0 || !me.needsGuardian) return checks
  const text = say(refusalMessage('guardian_unconfirmed', { name: me.username ?? 'Your account' }))
  return [...checks, { met: false, text, remedy: <AskGuardian me={me} /> }]
}

function playRequirements({ game, mode, teamSize: size }: Tournament, me: Me, hasUid: boolean, team?: Team): Check[] {
  if (!hasProfiles(game)) return []
  const { name, idLabel } = GAMES[game]
  const ownUid = check(
    hasUid,
    `Your ${idLabel} is set`,
    say(refusalMessage('game_details_missing')),
    <AddUid game={game} />,
  )
  if (mode === 'solo') return [ownUid]

  const loungeLink = (rest: string, label: string) => (
    <TextLink to={loungePath(game) + rest} className="mr-4">
      {label}
    </TextLink>
  )
  if (!team) {
    const message = say(refusalMessage(me.teamInfo.length > 0 ? 'wrong_game' : 'team_needed', { game: name }))
    const remedy = (
      <>
        {loungeLink('&step=create', `Start a ${name} squad!`)}
        {loungeLink('&view=teams', 'Find a team')}
      </>
    )
    return [{ met: false, text: message, remedy }, ownUid]
  }

  const leader = team.players[0]
  const leading = leader?._id === me._id
  const withoutUid = team.players.filter(({ gameId }) => !gameId)
  const uids = team.players.flatMap(({ gameId }) => gameId ?? [])
  const sharingUid = team.players.filter(({ gameId }) => uids.filter((uid) => uid === gameId).length > 1)
  const enoughUids =
    withoutUid.length === 0 ||
    (team.numberOfMembers - withoutUid.length >= size && (mode === 'duo' || Boolean(leader?.gameId)))
  const checks = [
    check(
      leading,
      `You lead ${team.teamName}`,
      say(refusalMessage('leader_registers')),
      `Ask ${leader?.username ?? 'your leader'} to register ${team.teamName}.`,
    ),
    check(
      team.numberOfMembers >= size,
      `The team has ${counted(team.numberOfMembers, 'player')}`,
      say(refusalMessage('not_enough_members')),
      leading && loungeLink('', `Invite ${counted(size - team.numberOfMembers, 'more player')}`),
    ),
    check(
      enoughUids,
      `The players have their ${idLabel}s`,
      say(refusalMessage('member_game_details_missing')),
      <Rows>
        {withoutUid.map((player) => (
          <MemberRow key={player._id} player={player} game={game}>
            {player._id === me._id ? <AddUid game={game} /> : leading && <RemindButton team={team} player={player} />}
          </MemberRow>
        ))}
      </Rows>,
    ),
  ]
  if (sharingUid.length === 0 || new Set(uids).size >= size) return checks
  const remedy = (
    <p>
      {sharingUid.map(({ username }) => username).join(' and ')} cannot play together.{' '}
      {leading && loungeLink('', 'Invite another player')}
    </p>
  )
  return [...checks, { met: false, text: say(refusalMessage('uid_twice')), remedy }]
}
