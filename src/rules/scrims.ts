import { joined, msg, type Words } from './messages.ts'
import { DAY_MINUTES } from './schedule.ts'

/** Monday is day 1. */
export const DAY_NAMES = [msg('Mon'), msg('Tue'), msg('Wed'), msg('Thu'), msg('Fri'), msg('Sat'), msg('Sun')]

export function describeDays(days: readonly number[]): Words {
  if (days.length === DAY_NAMES.length) return msg('Every day')
  const names = DAY_NAMES.filter((_, index) => days.includes(index + 1))
  const inARow = Math.max(...days) - Math.min(...days) + 1 === days.length
  const first = names[0]
  const last = names.at(-1)
  if (first && last && inARow && days.length > 2) return msg('{first} to {last}##days', { first, last })
  return joined(names, ', ')
}

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3))

/** How long before its first match a lobby opens. An opening time that is not before the start is on the day before. */
export function leadMinutes({ opensTime, startsTime }: Record<'opensTime' | 'startsTime', string>): number {
  return (minutesOf(startsTime) - minutesOf(opensTime) + DAY_MINUTES) % DAY_MINUTES || DAY_MINUTES
}

/** The lowest `count` numbers from `first` that are not `taken`. */
export function freeNumbers(taken: readonly (number | null)[], first: number, count: number): number[] {
  return Array.from({ length: taken.length + count }, (_, index) => first + index)
    .filter((number) => !taken.includes(number))
    .slice(0, count)
}

/** A slot for each newcomer: the one that it wishes for if that is free, and else the lowest that is left. */
export function slotsForWishes(
  wishes: readonly (number | undefined)[],
  taken: readonly (number | null)[],
  { firstSlot, slots }: { firstSlot: number; slots: number },
): number[] {
  const granted = wishes.map((slot, index) => {
    const isInLobby = slot !== undefined && slot >= firstSlot && slot < firstSlot + slots
    return isInLobby && !taken.includes(slot) && wishes.indexOf(slot) === index ? slot : null
  })
  const free = freeNumbers([...taken, ...granted], firstSlot, wishes.length)
  return granted.map((slot) => slot ?? free.shift() ?? firstSlot)
}

/** An `offered` slot is held for the waiting list, and an `empty` one can no longer be had. */
export const SLOT_STATES = ['taken', 'reserved', 'offered', 'open', 'empty'] as const
export const SLOT_NAMES = {
  taken: msg('Taken##slot'),
  reserved: msg('Reserved##slot'),
  offered: msg('On hold##slot'),
  open: msg('Open##slot'),
  empty: msg('Empty##slot'),
}

/** From the start of its last match, the staff have this long to post and correct results. */
export const RESULTS_SECONDS = 12 * 3600

/** The one mark of a scrim. The database holds that a tournament has it exactly when it has a row among the lobbies. */
export function isScrim({ seriesId }: { seriesId: string | null }): boolean {
  return seriesId !== null
}
