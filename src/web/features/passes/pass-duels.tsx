import { isDecided, otherSide, type Side, shownScore } from '#rules/duels/duel.ts'
import { duelPath } from '#rules/paths.ts'
import { Badge } from '#ui/badge.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { DuelState, type ListedDuel } from '../next-duel/duel-state.tsx'
import NextDuelCard from '../next-duel/next-duel-card.tsx'
import type { Pass } from './use-pass.ts'

interface Props {
  pass: Pass
  token: string
}

const ownSideIn = ({ entryIds }: ListedDuel, { entry }: Pass): Side => (entryIds[0] === entry._id ? 0 : 1)

export function NextDuel({ pass, token, duel }: Props & { duel: ListedDuel }) {
  const { entry, tournament } = pass
  const heading = entry.stage ?? tournament.name
  return (
    <NextDuelCard
      heading={heading}
      duel={duel}
      ownSide={ownSideIn(duel, pass)}
      mode={tournament.mode}
      isCaptain={!entry.owned}
      token={token}
    />
  )
}

export function DuelList({ pass, token, duels }: Props & { duels: ListedDuel[] }) {
  return (
    <Section title={t('Your duels')}>
      <RowCard>
        {duels.map((duel) => {
          const own = ownSideIn(duel, pass)
          const { name, from } = duel.sides[otherSide(own)]
          const score = shownScore(duel.games, duel.bestOf)
          return (
            <Row
              key={duel._id}
              title={<CoverLink to={duelPath(duel._id, token)}>{duel.name}</CoverLink>}
              detail={name ? t('Against {team}', { team: name }) : !isDecided(duel) && from}
            >
              {score && (
                <span className="heading text-2xl">
                  {score[own]} – {score[otherSide(own)]}
                </span>
              )}
              <Outcome duel={duel} entryId={pass.entry._id} />
            </Row>
          )
        })}
      </RowCard>
    </Section>
  )
}

function Outcome({ duel, entryId }: { duel: ListedDuel; entryId: string }) {
  if (duel.status !== 'done') return <DuelState duel={duel} />
  if (duel.winnerId === entryId) return <Badge tone="success">{t('Won')}</Badge>
  if (duel.forfeits.includes(entryId)) return <Badge>{t('Forfeit')}</Badge>
  return <Badge>{duel.winnerId ? t('Lost') : t('Draw##result')}</Badge>
}
