import type { Me } from '#app/me.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { GAMES, hasProfiles } from '#rules/games.ts'
import { allOf } from '#rules/messages.ts'
import { loungePath } from '#rules/paths.ts'
import { TextLink } from '#ui/button.tsx'
import { Rows } from '#ui/card.tsx'
import type { Check } from '#ui/checklist.tsx'
import { say, t } from '#ui/language.tsx'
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
  const text = say(refusalMessage('guardian_unconfirmed', { name: me.username ?? t('Your account') }))
  return [...checks, { met: false, text, remedy: <AskGuardian me={me} /> }]
}

function playRequirements({ game, mode, teamSize: size }: Tournament, me: Me, hasUid: boolean, team?: Team): Check[] {
  if (!hasProfiles(game)) return []
  const { name, idLabel } = GAMES[game]
  const ownUid = check(
    hasUid,
    t('Your {idName} is set', { idName: idLabel }),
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
        {loungeLink('&step=create', t('Start a {game} squad!', { game: name }))}
        {loungeLink('&view=teams', t('Find a team'))}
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
      t('You lead {team}', { team: team.teamName }),
      say(refusalMessage('leader_registers')),
      leader?.username
        ? t('Ask {leader} to register {team}.', { leader: leader.username, team: team.teamName })
        : t('Ask your leader to register {team}.', { team: team.teamName }),
    ),
    check(
      team.numberOfMembers >= size,
      t('The team has {count, plural, one {# player} other {# players}}', { count: team.numberOfMembers }),
      say(refusalMessage('not_enough_members')),
      leading &&
        loungeLink(
          '',
          t('Invite {count, plural, one {# more player} other {# more players}}', {
            count: size - team.numberOfMembers,
          }),
        ),
    ),
    check(
      enoughUids,
      t('The players have their {idName}s', { idName: idLabel }),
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
      {t('{players} cannot play together.', { players: allOf(sharingUid.map(({ username }) => username ?? '')) })}{' '}
      {leading && loungeLink('', t('Invite another player'))}
    </p>
  )
  return [...checks, { met: false, text: say(refusalMessage('uid_twice')), remedy }]
}
