import { twoDigits } from '#rules/draw.ts'
import { dateOf } from '#rules/messages.ts'
import { useViewerZone } from './asleep.ts'
import { useNow, useNowOnce } from './clock.ts'
import { Digits } from './digits.tsx'
import { LOCALE, say, t } from './language.tsx'

const DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const
const CLOCK = { hour: 'numeric', minute: '2-digit', timeZoneName: 'short' } as const
const THIS_YEAR = { ...DAY, ...CLOCK }
const OTHER_YEAR = { ...DAY, ...CLOCK, weekday: undefined, year: 'numeric' } as const
const TO_THE_SECOND = { ...DAY, ...CLOCK, second: '2-digit' } as const

/** Gives the way to write an instant in the viewer's zone. */
export function useDateFormat() {
  const timeZone = useViewerZone()
  return (at: string | number, format: Intl.DateTimeFormatOptions) => say(dateOf(new Date(at), { ...format, timeZone }))
}

/** An instant in the viewer's zone. By default with its day, and the zone's name. */
export function Time({
  at,
  format,
  className,
}: {
  at: string
  format?: Intl.DateTimeFormatOptions
  className?: string
}) {
  const write = useDateFormat()
  const yearOf = (instant: string | number) => write(instant, { year: 'numeric' })
  const isThisYear = yearOf(at) === yearOf(useNowOnce())
  // An older browser's `Intl` writes some dates otherwise than the server's.
  return (
    <time dateTime={at} className={className} suppressHydrationWarning>
      {write(at, format ?? (isThisYear ? THIS_YEAR : OTHER_YEAR))}
    </time>
  )
}

export function LiveClock() {
  const write = useDateFormat()
  return <span className="tabular-nums">{write(useNow(), TO_THE_SECOND)}</span>
}

/** Days while it is far off, and to the second within a day. */
export function Countdown({ to }: { to: string }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(to) - useNow()) / 1000))
  const days = Math.floor(seconds / 86_400)
  const hours = Math.floor(seconds / 3600) % 24
  const clock = [...(hours > 0 ? [hours] : []), Math.floor(seconds / 60) % 60, seconds % 60].map(twoDigits).join(':')
  return <span role="timer">{days > 0 ? t('{days}d {hours}h', { days, hours }) : <Digits value={clock} />}</span>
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
  const parts = new Intl.DateTimeFormat(LOCALE, { timeZone, timeZoneName: 'short' }).formatToParts()
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? ''
}
