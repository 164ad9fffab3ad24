import { twoDigits } from '#rules/draw.ts'
import { useNow } from './clock.ts'
import { Digits } from './digits.tsx'

const DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const
const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const
const thisYear = new Intl.DateTimeFormat('en-IN', { ...DAY, ...CLOCK })
const otherYear = new Intl.DateTimeFormat('en-IN', { ...DAY, ...CLOCK, weekday: undefined, year: 'numeric' })
const toTheSecond = new Intl.DateTimeFormat('en-IN', { ...DAY, ...CLOCK, second: '2-digit' })

/** In the viewer's zone, which it names. */
export function Time({ at }: { at: string }) {
  const date = new Date(at)
  return (
    <time dateTime={at}>{(date.getFullYear() === new Date().getFullYear() ? thisYear : otherYear).format(date)}</time>
  )
}

export function LiveClock() {
  return <span className="tabular-nums">{toTheSecond.format(useNow())}</span>
}

/** Days while it is far off, and to the second within a day. */
export function Countdown({ to }: { to: string }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(to) - useNow()) / 1000))
  const days = Math.floor(seconds / 86_400)
  const hours = Math.floor(seconds / 3600) % 24
  const clock = [...(hours > 0 ? [hours] : []), Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits).join(':')
  return <span role="timer">{days > 0 ? `${days}d ${hours}h` : <Digits value={clock} />}</span>
}

/** For a `datetime-local` input, which works in the viewer's zone. */
export function toLocalInput(at: string | number): string {
  const date = new Date(at)
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16)
}

export function fromLocalInput(value: string): string | undefined {
  return Number.isNaN(Date.parse(value)) ? undefined : new Date(value).toISOString()
}

export function zoneName(timeZone?: string): string {
  const parts = new Intl.DateTimeFormat('en-IN', { timeZone, timeZoneName: 'short' }).formatToParts()
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? ''
}
