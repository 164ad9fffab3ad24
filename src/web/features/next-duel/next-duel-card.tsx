import { Swords } from 'lucide-react'
import { otherSide, type Side } from '#rules/duels/duel.ts'
import type { Mode } from '#rules/games.ts'
import { duelPath } from '#rules/paths.ts'
import { EntryPicture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { useNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Countdown, Time } from '#ui/time.tsx'
import { DuelState, isScheduled, type ListedDuel } from './duel-state.tsx'

interface Props {
  heading: string
  duel: ListedDuel
  ownSide: Side
  mode: Mode
  /** Whether the viewer acts for the side, as a player who plays alone does. */
  isCaptain: boolean
  /** The pass that the card is on. */
  token?: string
}

function whatToDo({ duel, mode, isCaptain }: Props, isToCome: boolean): string {
  if (duel.refereeCall === 'late') return t('A side is late, and a referee is called. Open the duel now.')
  if (duel.refereeCall) return t('A referee is called, and answers in the chat of the duel.')
  if (duel.status === 'reported') return t('A score is reported. Check it before it becomes the result.')
  if (!isScheduled(duel)) return t('Your duel opens when the duels before it are over.')
  if (isCaptain) {
    return isToCome
      ? t('Open the duel and press Ready by its start.')
      : t('Your duel is on. Get ready, find the lobby code and report the score on its page.')
  }
  if (mode === 'solo') return t('To press Ready and report the score, open the duel while you are logged in.')
  return isToCome
    ? t('Your captain must open the duel and press Ready by its start.')
    : t('Your duel is on. Find the lobby code on its page. Your captain presses Ready and reports the score.')
}

export default function NextDuelCard(props: Props) {
  const { heading, duel, ownSide, mode, token } = props
  const { startsAt } = duel
  const isToCome = useNow() < Date.parse(startsAt ?? '')
  const { name, logoUrl, from } = duel.sides[otherSide(ownSide)]
  return (
    <section
      aria-label={t('Your next duel in {tournament}', { tournament: heading })}
      className={`${CARD} stack gap-3 border-accent! p-4 lg:grid-cols-2 lg:items-center lg:gap-x-12 lg:p-6`}
    >
      <div className="stack gap-3">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <p className="caption text-accent">{t('Your next duel')}</p>
            <h2 className="heading text-2xl lg:text-3xl">{heading}</h2>
          </div>
          {startsAt && isToCome && duel.status !== 'reported' ? (
            <p className="heading shrink-0 text-2xl">
              {rich('<small>in </small>{countdown}', {
                small: (text) => <span className="caption text-muted">{text}</span>,
                countdown: <Countdown to={startsAt} />,
              })}
            </p>
          ) : (
            <DuelState duel={duel} />
          )}
        </div>
        <div className="flex items-center gap-3">
          {name && <EntryPicture entry={{ name, logoUrl }} mode={mode} className="size-12" />}
          <div className="min-w-0">
            <p className="heading text-2xl">
              <span className="text-muted">{t('vs')}</span> <bdi>{name ?? from ?? t('To be decided')}</bdi>
            </p>
            <p className="text-muted text-sm">
              {duel.name} · {t('Best of {bestOf}', { bestOf: duel.bestOf })}
              {startsAt && isToCome && (
                <>
                  {' · '}
                  <Time at={startsAt} />
                </>
              )}
            </p>
          </div>
        </div>
      </div>
      <div className="stack gap-3">
        <p className="text-muted text-sm">{whatToDo(props, isToCome)}</p>
        <LinkButton variant={isScheduled(duel) ? 'primary' : 'secondary'} icon={Swords} to={duelPath(duel._id, token)}>
          {t('Open the duel')}
        </LinkButton>
      </div>
    </section>
  )
}
