import type { ReactNode } from 'react'
import type { Me } from '#app/me.ts'
import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { twoDigits } from '#rules/draw.ts'
import { type Game, PROFILE_GAMES, type ProfileGame, TEAM_CAPACITY } from '#rules/games.ts'
import { teamPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { CARD, Row } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { useChoice } from '#ui/tabs.tsx'

export type Team = Wire<'GET /team/get-team'>
export type Member = Team['players'][number]
export type Player = Team['invited'][number]

export function useTeam(teamId?: string) {
  return useCall('GET /team/get-team', teamId && { query: { teamId } })
}

export function teamIdIn(me: Me, game: Game): string | undefined {
  return me.teamInfo.find((team) => team.teamForWhichGame === game)?.teamId
}

/** The game in the address, or else that of the player's first team. */
export function useTeamGame(me: Me, param = 'game'): ProfileGame {
  return useChoice(param, PROFILE_GAMES, me.teamInfo[0]?.teamForWhichGame ?? 'BGMI')
}

export function ledBy(leader?: string | null): string {
  return leader ? t('led by {leader}', { leader }) : t('led by a player')
}

type TeamBrief = Pick<Team, 'teamName' | 'tagline' | 'logoUrl' | 'bannerUrl' | 'numberOfMembers'>

export function TeamHeader({ team, bannerHeight }: { team: TeamBrief; bannerHeight: string }) {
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
          <span className="sr-only">{t('Players:')} </span>
          {twoDigits(team.numberOfMembers)}
          <span className="text-muted">/{twoDigits(TEAM_CAPACITY)}</span>
        </p>
      </div>
    </div>
  )
}

interface TeamRowProps {
  team: Pick<Team, '_id' | 'teamName' | 'logoUrl'>
  detail: ReactNode
  children?: ReactNode
}

export function TeamRow({ team, detail, children }: TeamRowProps) {
  return (
    <Row
      picture={<Picture kind="logo" name={team.teamName} url={team.logoUrl} className="size-10" />}
      title={<CoverLink to={teamPath(team._id)}>{team.teamName}</CoverLink>}
      detail={detail}
    >
      {children}
    </Row>
  )
}

export function TeamAbout({ team, children }: { team: TeamBrief & Pick<Team, 'description'>; children?: ReactNode }) {
  return (
    <section className={`${CARD} overflow-hidden`}>
      <h2 className="sr-only">{t('About the team')}</h2>
      <TeamHeader team={team} bannerHeight="h-32 lg:h-44" />
      <div className="stack gap-4 p-4 lg:p-5">
        <p className="whitespace-pre-line text-muted">{team.description}</p>
        {children}
      </div>
    </section>
  )
}
