import { tournamentFields } from '#contract/tournament-input.ts'
import { PRESETS } from '#rules/scoring.ts'
import type { Values } from '#ui/form/form.tsx'
import { formatOf } from './plan-values.ts'
import { MOMENTS, toInput } from './tournament-values.ts'

// An edit sends only what was changed, so that it cannot undo what another admin has saved meanwhile.

type Field = keyof typeof tournamentFields.shape

const SCORING: string[] = ['scoring', 'placementPoint', 'killPoints', 'tieBreaks']
const GAME: string[] = ['game', 'gameName', 'mode', 'teamSize']
/** Fields that make sense only together, and so are sent together. */
const SENT_TOGETHER = [
  GAME,
  SCORING,
  ['wildCardSlots', 'wildCardStage'],
  ...Object.keys(MOMENTS).map((moment) => [`${moment}Date`, `${moment}Time`]),
]

/** With what an empty control stands for, since a field that an amendment leaves out stays as it is. */
function toFullInput(values: Values): Record<string, unknown> {
  const { game, lobby } = formatOf(values)
  const { pointsPerKill, tieBreaks } = PRESETS[game.preset]
  const usualScoring = values.scoring === 'custom' ? { killPoints: pointsPerKill, tieBreaks } : { scoring: game.preset }
  const input: Record<string, unknown> = { lobbySize: lobby.usual, ...usualScoring }
  for (const [field, given] of Object.entries(toInput(values))) {
    if (given !== undefined) input[field] = given
    else if (!SCORING.includes(field)) input[field] ??= defaultOf(field as Field)
  }
  return input
}

const defaultOf = (field: Field) => tournamentFields.shape[field].safeParse(undefined).data ?? null

export function toAmendment(stored: Values, values: Values) {
  const before = toFullInput(stored)
  const after = toFullInput(values)
  // The same game can be played in lobbies or in duels, and the server would then give it that kind's usual side.
  const differs = (field: string) =>
    field === 'game' ? stored.game !== values.game : JSON.stringify(before[field]) !== JSON.stringify(after[field])
  const isSent = (field: string) => (SENT_TOGETHER.find((fields) => fields.includes(field)) ?? [field]).some(differs)
  const changed = Object.entries(after).filter(([field]) => isSent(field))
  return { ...Object.fromEntries(changed), moveMatches: Boolean(values.moveMatches) }
}

/** The controls of a list are numbered, so a list is taken whole or not at all. */
export const partOf = (control: string) => /^(question|prize|stage|tieBreak)/.exec(control)?.[0] ?? control
