import { plainDigits } from '../phones.ts'

const DATE = /^(\d{1,4})[/.-](\d\d?)[/.-](\d{1,4})(?:[ ,T]+(\d\d?)[:.](\d\d)(?::(\d\d))?(?:\.\d+)? ?([ap])?)?/i

type Timed = { row: number; time?: string }

/** A number that sorts as the time does. */
function readTime(text: string, dayFirst: boolean): number | undefined {
  const found = DATE.exec(plainDigits(text))
  if (!found) {
    // A spreadsheet's own count of days, or a date with its month in words.
    const other = /^\d+(?:[.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : Date.parse(text)
    return Number.isNaN(other) ? undefined : other
  }
  const [a = 0, b = 0, c = 0, hour = 0, minute = 0, second = 0] = found.slice(1, 7).map((part) => Number(part ?? 0))
  const [year, month, day] = a > 31 ? [a, b, c] : dayFirst ? [c, b, a] : [c, a, b]
  const half = found[7]?.toLowerCase()
  const hours = half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour
  return month > 12 ? undefined : Date.UTC(year < 100 ? 2000 + year : year, month - 1, day, hours, minute, second)
}

/**
 * Gives a function that says whether one answer came after another: by their times, since a sheet can be sorted, and
 * else by their rows. It says nothing where that depends on whether 1/2 is in January or February.
 */
export function laterAmong(answers: Timed[]): (answer: Timed, other: Timed) => boolean | undefined {
  const readings = [true, false].map((dayFirst) => {
    const times = answers.flatMap(({ time }) => readTime(time ?? '', dayFirst) ?? [])
    const rises = times.every((time, index) => time >= (times[index - 1] ?? time))
    const falls = !rises && times.every((time, index) => time <= (times[index - 1] ?? time))
    return { dayFirst, count: times.length, rises, falls }
  })
  const possible = readings.filter(({ count }) => readings.every((other) => count >= other.count))
  const likely = [possible.filter(({ rises }) => rises), possible.filter(({ falls }) => falls), possible].find(
    (some) => some.length > 0,
  )
  return (answer, other) => {
    const verdicts = (likely ?? []).map(({ dayFirst, falls }) => {
      const own = readTime(answer.time ?? '', dayFirst)
      const others = readTime(other.time ?? '', dayFirst)
      if (own !== undefined && others !== undefined && own !== others) return own > others
      return answer.row > other.row !== falls
    })
    return verdicts.every((verdict) => verdict === verdicts[0]) ? verdicts[0] : undefined
  }
}
