import { type GameTerms, gameNameOf, modeNameOf } from '#rules/games.ts'
import { formatMoney, percentOff } from '#rules/money.ts'
import type { Status } from '#rules/status.ts'
import { Badge, GameBadge, type Tone } from '#ui/badge.tsx'
import { Stat } from '#ui/card.tsx'
import { say, t } from '#ui/language.tsx'
import { Meter } from '#ui/meter.tsx'
import { isFull, type ListedTournament, type Tournament } from './tournament.ts'

export const TO_BE_ANNOUNCED = t('To Be Announced')

const STATUSES: Record<Status, [label: string, tone: Tone]> = {
  draft: [t('Draft'), 'neutral'],
  upcoming: [t('Upcoming'), 'link'],
  registration: [t('Registration open'), 'success'],
  closed: [t('Registration closed'), 'neutral'],
  live: [t('Live'), 'live'],
  completed: [t('Completed'), 'neutral'],
  cancelled: [t('Cancelled'), 'neutral'],
}

export function StatusBadge({ status }: { status: Status }) {
  const [label, tone] = STATUSES[status]
  return (
    <Badge tone={tone}>
      {status === 'live' && <span className="size-2 animate-pulse rounded-full bg-live" />}
      {label}
    </Badge>
  )
}

export function TournamentBadges({
  tournament,
}: {
  tournament: ListedTournament | Pick<ListedTournament, keyof GameTerms | 'status'>
}) {
  const full = tournament.status === 'registration' && 'slotsTaken' in tournament && isFull(tournament)
  return (
    <div className="flex flex-wrap gap-2">
      <GameBadge game={tournament.game} name={say(gameNameOf(tournament))} />
      <Badge>{say(modeNameOf(tournament))}</Badge>
      {full ? <Badge>{t('Slots full')}</Badge> : <StatusBadge status={tournament.status} />}
      {'unlisted' in tournament && tournament.unlisted && <Badge>{t('Unlisted')}</Badge>}
    </div>
  )
}

/** A free scrim has none. */
export function MoneyStats({ tournament }: { tournament: ListedTournament }) {
  const { mode, entryFee, listPrice, totalPrizepool } = tournament
  if (tournament.seriesId && entryFee + totalPrizepool === 0) return null
  const discountPercent = listPrice ? percentOff(entryFee, listPrice) : 0
  return (
    <dl className="grid grid-cols-2 gap-3">
      <Stat label={mode === 'solo' ? t('Entry Price / Player') : t('Entry Price / Team')}>
        {entryFee === 0 ? t('Free') : formatMoney(entryFee)}{' '}
        {listPrice && discountPercent > 0 && (
          <span className="whitespace-nowrap text-base">
            <s className="text-muted">{formatMoney(listPrice)}</s>{' '}
            <span className="text-success">{t('{discountPercent}% Off', { discountPercent })}</span>
          </span>
        )}
      </Stat>
      <Stat label={t('Total Prizepool')}>
        {totalPrizepool > 0 ? (
          formatMoney(totalPrizepool)
        ) : (
          <span className="text-lg text-muted">{TO_BE_ANNOUNCED}</span>
        )}
      </Stat>
    </dl>
  )
}

export function SeatsTaken({ tournament: { slots, slotsTaken } }: { tournament: ListedTournament }) {
  const left = slots - slotsTaken
  return (
    <div className="stack gap-1.5">
      <p className="flex justify-between gap-2 text-muted text-sm">
        <span>{t('{slotsTaken} of {slots} slots taken', { slotsTaken, slots })}</span>
        <span className="font-medium text-text">{left > 0 ? t('{count} left', { count: left }) : t('Full')}</span>
      </p>
      <Meter share={slotsTaken / slots} />
    </div>
  )
}

function wildCardTerms({ stages, wildCardStage, wildCardFee, wildCardSlots, wildCardsTaken }: Tournament) {
  return {
    stage: stages[(wildCardStage ?? 0) - 1]?.name ?? '',
    fee: wildCardFee === 0 ? undefined : formatMoney(wildCardFee),
    left: wildCardSlots - wildCardsTaken,
    slots: wildCardSlots,
  }
}

export function wildCardOffer(tournament: Tournament): string {
  const { stage, fee, left, slots } = wildCardTerms(tournament)
  if (!fee) return t('Wild cards: straight to {stage} for free, {left} of {slots} left.', { stage, left, slots })
  return t('Wild cards: straight to {stage} for {fee}, {left} of {slots} left.', { stage, fee, left, slots })
}

export function wildCardChoice(tournament: Tournament): string {
  const { stage, fee, left, slots } = wildCardTerms(tournament)
  if (!fee)
    return t('Enter as a wild card: straight to {stage} for free, {left} of {slots} left', { stage, left, slots })
  return t('Enter as a wild card: straight to {stage} for {fee}, {left} of {slots} left', { stage, fee, left, slots })
}
