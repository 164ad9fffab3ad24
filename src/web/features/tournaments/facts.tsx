import { type GameTerms, gameNameOf, modeNameOf } from '#rules/games.ts'
import { formatMoney, percentOff } from '#rules/money.ts'
import type { Status } from '#rules/status.ts'
import { Badge, GameBadge, type Tone } from '#ui/badge.tsx'
import { Stat } from '#ui/card.tsx'
import { Meter } from '#ui/meter.tsx'
import { isFull, type ListedTournament, type Tournament } from './tournament.ts'

export const TO_BE_ANNOUNCED = 'To Be Announced'

const STATUSES: Record<Status, [label: string, tone: Tone]> = {
  draft: ['Draft', 'neutral'],
  upcoming: ['Upcoming', 'link'],
  registration: ['Registration open', 'success'],
  closed: ['Registration closed', 'neutral'],
  live: ['Live', 'live'],
  completed: ['Completed', 'neutral'],
  cancelled: ['Cancelled', 'neutral'],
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
      <GameBadge game={tournament.game} name={gameNameOf(tournament)} />
      <Badge>{modeNameOf(tournament)}</Badge>
      {full ? <Badge>Slots full</Badge> : <StatusBadge status={tournament.status} />}
      {'unlisted' in tournament && tournament.unlisted && <Badge>Unlisted</Badge>}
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
      <Stat label={`Entry Price / ${mode === 'solo' ? 'Player' : 'Team'}`}>
        {entryFee === 0 ? 'Free' : formatMoney(entryFee)}{' '}
        {listPrice && discountPercent > 0 && (
          <span className="whitespace-nowrap text-base">
            <s className="text-muted">{formatMoney(listPrice)}</s>{' '}
            <span className="text-success">{discountPercent}% Off</span>
          </span>
        )}
      </Stat>
      <Stat label="Total Prizepool">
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
        <span>
          {slotsTaken} of {slots} slots taken
        </span>
        <span className="font-medium text-text">{left > 0 ? `${left} left` : 'Full'}</span>
      </p>
      <Meter share={slotsTaken / slots} />
    </div>
  )
}

export function wildCardOffer({
  stages,
  wildCardStage,
  wildCardFee,
  wildCardSlots,
  wildCardsTaken,
}: Tournament): string {
  const price = wildCardFee > 0 ? `for ${formatMoney(wildCardFee)}` : 'for free'
  return `straight to ${stages[(wildCardStage ?? 0) - 1]?.name} ${price}, ${wildCardSlots - wildCardsTaken} of ${wildCardSlots} left`
}
