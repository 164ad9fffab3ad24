import { msg, type Words } from '../messages.ts'
import { groupBy } from './group-by.ts'
import { titleOf } from './match-title.ts'
import type { SheetMatch } from './read-sheet.ts'

/** A few teams can finish alike twice by chance. */
const FEWEST_BEYOND_CHANCE = 8
/** Of the earlier matches that have a given row. */
const MOST_COMPARED = 10

const rowsOf = ({ finishes }: SheetMatch) =>
  finishes.map(({ team, placement, kills }) => `${team} ${placement} ${kills}`)

/** A result that is pasted or sent twice, or beside its corrected copy, would count a match twice. */
export function doubtRepeats(matches: readonly SheetMatch[]): SheetMatch[] {
  const firstWith = new Map<string, SheetMatch>()
  const withRow = new Map<string, SheetMatch[]>()

  function findMostlySame(match: SheetMatch, rows: readonly string[]): SheetMatch | undefined {
    const sharers = rows.flatMap((row) => withRow.get(row) ?? [])
    for (const row of rows) withRow.set(row, [...(withRow.get(row) ?? []), match].slice(-MOST_COMPARED))
    return [...groupBy(sharers, (earlier) => earlier).values()].find(({ length }) => length * 2 > rows.length)?.[0]
  }

  function describeRepeat(match: SheetMatch): Words | undefined {
    const rows = rowsOf(match).sort()
    const key = rows.join('\n')
    const same = firstWith.get(key)
    const isLobby = rows.length >= FEWEST_BEYOND_CHANCE
    if (!same) firstWith.set(key, match)
    else if (isLobby || same.file !== match.file)
      return msg('This is the same result as {match}, and counts again.', { match: titleOf(same) })
    const alike = isLobby && findMostlySame(match, rows)
    return alike
      ? msg('This is mostly the same result as {match}, and both count.', { match: titleOf(alike) })
      : undefined
  }

  return matches.map((match) => {
    const doubt = describeRepeat(match)
    return doubt ? { ...match, doubts: [...match.doubts, doubt] } : match
  })
}
