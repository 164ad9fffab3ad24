import { matchNumber } from '#rules/pasted-rooms.ts'
import type { Finish } from '#rules/standings.ts'
import type { Match } from '../matches/index.ts'

/** With its result or, if it is void, the last that it had. */
export type Known = Match & { rows: Finish[] }

export const sharedRows = (rows: Finish[], posted: Finish[]) =>
  rows.filter((row) =>
    posted.some(
      ({ entryId, placement, kills }) => entryId === row.entryId && placement === row.placement && kills === row.kills,
    ),
  ).length

/** Which of `open` a sheet's match is most likely for, and what the organizer should check about that. */
export function guessMatch(
  label: string,
  rows: Finish[],
  open: Known[],
): { target?: Known; skipped?: true; doubt?: string } {
  // Tomorrow's sheet has a "Match 1" too, so a result is corrected only by one that is mostly the same.
  const alike = open.filter((match) => sharedRows(rows, match.rows) * 2 > rows.length)
  const corrected = alike.find(({ hasResult }) => hasResult)
  if (corrected) return { target: corrected }
  if (alike[0]) return { skipped: true, doubt: `This looks like the result of ${alike[0].name}, which is void.` }

  const standing = open.filter(({ voidedBecause }) => !voidedBecause)
  const namesakes = standing.filter(
    ({ name }) => matchNumber(name.replace(/ replay/g, '')) === (matchNumber(label) ?? -1),
  )
  const target = [...namesakes, ...standing].find(({ hasResult }) => !hasResult)
  const played = !namesakes.some((match) => match === target) && namesakes[0]
  return {
    target,
    doubt: played ? `${played.name} has another result. If this corrects it, pick ${played.name}.` : undefined,
  }
}
