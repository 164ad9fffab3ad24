import type { ReactNode } from 'react'
import type { Me } from '#app/me.ts'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { twoDigits } from '#rules/draw.ts'
import { GAMES, type Game, TEAM_CAPACITY, TOURNAMENT_GAMES } from '#rules/games.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Row } from '#ui/card.tsx'
import { useChoice } from '#ui/tabs.tsx'

export type Team = Wire<'GET /team/get-team'>
export type Player = Team['invited'][number]

export const ROLE_NAMES = { teamLeader: 'Leader', starter: 'Starter', bench: 'Bench' }

export function useTeam(teamId?: string) {
  return useCall('GET /team/get-team', teamId && { query: { teamId } })
}

export function teamIdIn(me: Me, game: Game): string | undefined {
  return me.teamInfo.find((team) => team.teamForWhichGame === game)?.teamId
}

/** The game in the address, or else that of the player's first team. */
export function useTeamGame(me: Me, param = 'game'): Game {
  return useChoice(param, TOURNAMENT_GAMES, me.teamInfo[0]?.teamForWhichGame ?? 'BGMI')
}

export function TeamHeader({ team, bannerHeight }: { team: Team; bannerHeight: string }) {
  return (
    <div>
      <Picture kind="banner" name={team.teamName} url={team.bannerUrl} className={bannerHeight} />
      <div className="flex items-start gap-3 px-4 pt-3 lg:px-5">
        <Picture kind="logo" name={team.teamName} url={team.logoUrl} className="-mt-8 size-18 ring-4 ring-card" />
        <div className="min-w-0 flex-1">
          <h3 className="heading text-2xl">{team.teamName}</h3>
          <p className="text-muted text-sm">{team.tagline}</p>
        </div>
        <p className="heading whitespace-nowrap text-2xl">
          <span className="sr-only">Players: </span>
          {twoDigits(team.numberOfMembers)}
          <span className="text-muted">/{twoDigits(TEAM_CAPACITY)}</span>
        </p>
      </div>
    </div>
  )
}

export function PlayerRow({ player, detail, children }: { player: Player; detail?: ReactNode; children?: ReactNode }) {
  const picture = <Picture kind="avatar" name={player.username} url={player.avatarUrl} className="size-10" />
  const known = [player.fullName, player.assembleId].filter(Boolean).join(' · ')
  return (
    <Row picture={picture} title={player.username ?? 'Player'} detail={detail ?? known}>
      {children}
    </Row>
  )
}

/** A member with their name and UID in the team's game, or the lack of one. */
export function MemberRow({
  player,
  game,
  children,
}: {
  player: Team['players'][number]
  game: Game
  children: ReactNode
}) {
  const missing = <span className="text-live">{GAMES[game].idLabel} not set by player</span>
  return (
    <PlayerRow player={player} detail={player.gameId ? `${player.inGameName} · ${player.gameId}` : missing}>
      {children}
    </PlayerRow>
  )
}
