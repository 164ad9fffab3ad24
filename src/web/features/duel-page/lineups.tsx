import { SIDES } from '#rules/duels/duel.ts'
import { Card, Row, Rows, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { t } from '#ui/language.tsx'
import { type DuelProps, nameOf } from './use-duel.ts'

export function Lineups({ duel, className }: DuelProps & { className: string }) {
  const listed = SIDES.filter((side) => duel.players[side].length > 0)
  if (listed.length === 0) return null
  return (
    <Section title={t('Line-ups')} className={className}>
      <div className="stack items-start gap-3 sm:grid-cols-2">
        {listed.map((side) => (
          <Card key={side} className="pb-2!">
            <h3 className="heading text-muted text-xl">{nameOf(duel, side)}</h3>
            <Rows>
              {duel.players[side].map(({ inGameName, gameUid }, position) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two players can have one name
                <Row key={position} title={<bdi>{inGameName}</bdi>} detail={gameUid}>
                  {gameUid && <CopyButton what={t('the id of {player}', { player: inGameName })} text={gameUid} />}
                </Row>
              ))}
            </Rows>
          </Card>
        ))}
      </div>
    </Section>
  )
}
