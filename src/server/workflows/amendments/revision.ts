import { isDeepStrictEqual } from 'node:util'
import type { Amendment } from '#contract/amendments.ts'
import type { TournamentInput } from '#contract/tournament-input.ts'
import {
  columnsOf,
  localDates,
  type Stage,
  type StageColumns,
  stageColumns,
  type Tournament,
} from '#hosting/tournaments/index.ts'
import { SETTINGS, type Setting } from '#rules/amendments.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import { usualStages } from '#rules/game-terms.ts'
import type { Words } from '#rules/messages.ts'
import { inPrizeOrder } from '#rules/prizes.ts'
import { isDrawn } from '#rules/stages.ts'

/** A tournament as it is, and as an amendment would leave it. */
export interface Revision {
  before: Tournament
  after: Tournament
  stagesBefore: Stage[]
  stagesAfter: StageColumns[]
  /** `after`, in the fields that a new tournament is given in. */
  input: TournamentInput
  changed: ReadonlySet<Setting>
}

/** What a step that follows from an amendment has to say: to everyone, and to the admin who previews it. */
export interface Sentences {
  changes: Words[]
  consequences: Words[]
}

export const changesAny = ({ changed }: Revision, ...settings: Setting[]) =>
  settings.some((setting) => changed.has(setting))

/** The fields that make this very tournament, but for its stages. */
function inputOf(tournament: Tournament): TournamentInput {
  const { scoring, totalPrizepool: _total, ...sameNames } = tournament
  return {
    ...sameNames,
    ...localDates(tournament),
    placementPoint: scoring.placementPoints.map((point, index) => ({ rank: index + 1, point })),
    killPoints: scoring.pointsPerKill,
    tieBreaks: [...scoring.tieBreaks],
  }
}

/** A stage that was drawn by hand has a method that no plan can ask for. */
const stageInputOf = (stage: Stage) =>
  ({ ...stage, drawMethod: stage.drawMethod === 'snake' ? 'snake' : 'random' }) as const

/** Clears the stored fields that followed from what the amendment changes, so that they are worked out again. */
function outdatedBy(amendment: Amendment, before: Tournament): Partial<TournamentInput> {
  const changes = (field: 'game' | 'mode' | 'teamSize') => (amendment[field] ?? before[field]) !== before[field]
  const changesKind = amendment.stages !== undefined && isHeadToHead(amendment.stages[0]) !== before.headToHead
  const outdated: Partial<TournamentInput> = changesKind ? { lobbySize: undefined } : {}
  if (changes('game')) outdated.gameName = null
  if (changes('teamSize')) outdated.mode = undefined
  const changesDraftsGame = !before.publishedAt && (changes('game') || changesKind)
  if (changes('mode') || changesDraftsGame) outdated.teamSize = undefined
  return outdated
}

/** Lays the given fields over the stored ones. */
export function reviseFields(before: Tournament, stages: Stage[], amendment: Amendment): Revision {
  const stored = inputOf(before)
  // A preset brings its own points and tie-breaks.
  const { placementPoint: _points, killPoints: _kills, tieBreaks: _ties, ...withoutScoring } = stored
  const kept = amendment.scoring ? withoutScoring : stored
  const input = { ...kept, stages: stages.map(stageInputOf), ...outdatedBy(amendment, before), ...amendment }
  const after = { ...before, ...columnsOf(input) }

  // Text has no seconds, and can mean two instants in the night that clocks go back. So what reads the same stays.
  const readsSame = (...fields: (keyof TournamentInput)[]) =>
    input.timeZone === stored.timeZone && fields.every((field) => input[field] === stored[field])
  if (readsSame('registrationStartDate', 'registrationStartTime'))
    after.registrationOpensAt = before.registrationOpensAt
  if (readsSame('registrationEndDate', 'registrationEndTime')) after.registrationClosesAt = before.registrationClosesAt
  if (readsSame('scheduledDate', 'scheduledTime')) after.startsAt = before.startsAt
  const keepsPoints = isDeepStrictEqual(after.scoring, { ...before.scoring, tieBreaks: after.scoring.tieBreaks })
  if (keepsPoints && !amendment.scoring) after.preset = before.preset

  return revisionOf(before, after, stages, input, amendment.stages ?? stages)
}

/** Takes the given fields in place of all the stored ones. */
export function reviseWhole(before: Tournament, stages: Stage[], input: TournamentInput): Revision {
  return revisionOf(before, { ...before, ...columnsOf(input) }, stages, input, input.stages ?? usualStages(input.game))
}

function revisionOf(
  before: Tournament,
  after: Tournament,
  stagesBefore: Stage[],
  input: TournamentInput,
  planned: Parameters<typeof stageColumns>[0],
): Revision {
  // The API gives a drawn stage the method that was used, so what comes back for it says nothing of the plan.
  const stagesAfter = stageColumns(planned).map((stage, index) => {
    const stored = stagesBefore[index]
    return stored && isDrawn(stored) ? { ...stage, drawMethod: stored.drawMethod } : stage
  })
  function differs(setting: Setting): boolean {
    if (setting === 'stages') return !isDeepStrictEqual(stageColumns(stagesBefore), stagesAfter)
    if (setting === 'checkInCloses' && after.checkInOpens === null) return false
    if (setting === 'prizePool')
      return !isDeepStrictEqual(inPrizeOrder(before.prizePool), inPrizeOrder(after.prizePool))
    return !isDeepStrictEqual(before[setting], after[setting])
  }
  return { before, after, stagesBefore, stagesAfter, input, changed: new Set(SETTINGS.filter(differs)) }
}
