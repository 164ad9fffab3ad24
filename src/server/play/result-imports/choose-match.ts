import { msg, type Words } from '#rules/messages.ts'
import { matchNumber } from '#rules/pasted-rooms.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import type { Finish } from '#rules/standings.ts'
import type { Match } from '../matches/index.ts'

/** With its result or, if it is void, the last that it had. */
export type KnownMatch = Match & { rows: Finish[] }

export const countSharedRows = (rows: Finish[], posted: Finish[]) =>
  rows.filter((row) =>
    posted.some(
      ({ entryId, placement, kills }) => entryId === row.entryId && placement === row.placement && kills === row.kills,
    ),
  ).length

/** Which of `open` a sheet's match is most likely for, and what the organizer should check about that. */
export function guessMatch(
  label: string,
  rows: Finish[],
  open: KnownMatch[],
): { target?: KnownMatch; skipped?: true; doubt?: Words } {
  // Tomorrow's sheet has a "Match 1" too, so a result is corrected only by one that is mostly the same.
  const alike = open.filter((match) => countSharedRows(rows, match.rows) * 2 > rows.length)
  const corrected = alike.find(({ hasResult }) => hasResult)
  if (corrected) return { target: corrected }
  if (alike[0])
    return {
      skipped: true,
      doubt: msg('This looks like the result of {match}, which is void.', { match: shownMatchName(alike[0].name) }),
    }

  const notVoid = open.filter(({ voidedBecause }) => !voidedBecause)
  const namesakes = notVoid.filter(
    ({ name }) => matchNumber(name.replace(/ replay/g, '')) === (matchNumber(label) ?? -1),
  )
  const target = [...namesakes, ...notVoid].find(({ hasResult }) => !hasResult)
  const targetIsNamesake = namesakes.some((match) => match === target)
  const played = targetIsNamesake ? undefined : namesakes[0]
  return {
    target,
    doubt: played
      ? msg('{match} has another result. If this corrects it, pick {match}.', { match: shownMatchName(played.name) })
      : undefined,
  }
}
