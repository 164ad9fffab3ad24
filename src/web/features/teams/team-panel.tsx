import { Users } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { GAMES, PROFILE_GAMES, ROLE_NAMES } from '#rules/games.ts'
import { loungePath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { GameTabs } from '../game-profiles/game-tabs.tsx'
import { TeamHeader, teamIdIn, useTeam, useTeamGame } from './team.tsx'

export function TeamPanel({ me }: { me: Me }) {
  const game = useTeamGame(me, 'team')
  const teamId = teamIdIn(me, game)
  const team = useTeam(teamId)
  return (
    <Section title={t('Team Lounge')}>
      <GameTabs games={PROFILE_GAMES} value={game} param="team" />
      {teamId ? (
        <Loaded query={team}>
          {(team) => (
            <div className={`${CARD} overflow-hidden`}>
              <TeamHeader team={team} bannerHeight="h-24" />
              <div className="stack gap-4 p-4 lg:p-5">
                <ul className="grid grid-cols-4 gap-x-1 gap-y-3 text-center text-xs">
                  {team.players.map(({ _id, username, avatarUrl, role }) => (
                    <li key={_id} className="stack justify-items-center gap-1">
                      <Picture kind="avatar" name={username} url={avatarUrl} className="size-12" />
                      <span className="max-w-full truncate font-medium">{username ?? t('Player')}</span>
                      <span className="text-muted">{say(ROLE_NAMES[role])}</span>
                    </li>
                  ))}
                </ul>
                <LinkButton to={loungePath(game)}>{t('Open the team')}</LinkButton>
              </div>
            </div>
          )}
        </Loaded>
      ) : (
        <Empty
          icon={Users}
          title={t('No {game} team yet', { game: GAMES[game].name })}
          text={t('You need one for duo and squad tournaments.')}
        >
          <LinkButton to={`${loungePath(game)}&step=create`}>
            {t('Start a {game} squad!', { game: GAMES[game].name })}
          </LinkButton>
        </Empty>
      )}
    </Section>
  )
}
