import type { ReactNode } from 'react'
import { Page } from '#app/page.tsx'
import type { Wire } from '#contract/calls.ts'
import { teamCard } from '#rules/cards.ts'
import { ROLE_NAMES } from '#rules/games.ts'
import { loungePath, playerPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { Badge } from '#ui/badge.tsx'
import { CoverLink, LinkButton } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { type Loadable, Loaded, Skeleton } from '#ui/states.tsx'
import { TeamAbout } from '../teams/team.tsx'
import { Career } from './career.tsx'
import { CareerLayout } from './career-layout.tsx'

export type PublicTeam = Wire<'GET /teams/:teamId'>

type RenderTeam = (team: PublicTeam) => ReactNode

export function TeamFrame({
  title,
  query,
  lead,
  action,
}: {
  title: string
  query: Loadable<PublicTeam>
  lead?: RenderTeam
  action?: RenderTeam
}) {
  return (
    <Page title={title} documentTitle={query.data?.teamName}>
      <Loaded query={query} skeleton={<Skeleton className="h-40" />}>
        {(team) => (
          <>
            {lead?.(team)}
            <CareerLayout
              card={teamCard(team, say)}
              owner={{ teamId: team._id }}
              action={action?.(team)}
              reported={{ kind: 'team', id: team._id }}
            >
              <TeamAbout team={team} />
              <Players team={team} />
              <Career career={team.career} />
            </CareerLayout>
          </>
        )}
      </Loaded>
    </Page>
  )
}

function Players({ team }: { team: PublicTeam }) {
  return (
    <Section title={t('Players')}>
      <RowCard>
        {team.players.map(({ assembleId, username, avatarUrl, role }, index) => (
          <Row
            key={assembleId ?? index}
            picture={<Picture kind="avatar" name={username} url={avatarUrl} className="size-10" />}
            title={
              assembleId ? (
                <CoverLink to={playerPath(assembleId)}>{username ?? t('Player')}</CoverLink>
              ) : (
                t('Hidden player')
              )
            }
          >
            <Badge>{say(ROLE_NAMES[role])}</Badge>
          </Row>
        ))}
      </RowCard>
    </Section>
  )
}

export function OpenLounge({ team }: { team: PublicTeam }) {
  return <LinkButton to={loungePath(team.teamForWhichGame)}>{t('Open your team')}</LinkButton>
}
