import type { z } from 'zod'
import type { tournamentInput } from '#contract/tournament-input.ts'
import { battleRoyaleOf } from '#rules/battle-royale.ts'
import { parseRupees } from '#rules/money.ts'
import { PRESETS, TIE_BREAKS } from '#rules/scoring.ts'
import { serverNow } from '#ui/clock.ts'
import type { Values } from '#ui/form/form.tsx'
import { asRupees } from '#ui/form/rupees.ts'
import { asNumber, asNumbers, asValues } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { toLocalInput } from '#ui/time.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { closingPart } from './duel-values.ts'
import { gameValues, toGameTerms } from './game-values.ts'
import { stageField, stageValues, toStages } from './plan-values.ts'
import { prizeFieldOf } from './prize-values.ts'
import { admissionValues, questionFieldOf, toAdmission } from './question-values.ts'
import { termsValues, toTerms } from './terms.tsx'

// Between the form's flat text and the API's tournament.

export const MOMENTS = {
  registrationStart: t('Registration starts'),
  registrationEnd: t('Registration ends'),
  scheduled: t('Event starts'),
}
const DAY_MS = 86_400_000

const dayAt = (daysAhead: number, time: string) => toLocalInput(serverNow() + daysAhead * DAY_MS).slice(0, 11) + time

const TEXTS = ['overview', 'rulesAndRegulations', 'importantDetails']
const COUNTS = [
  'slots',
  'lobbySize',
  'substitutes',
  'roomReleaseMinutes',
  'firstSlot',
  'disputeMinutes',
  'checkInOpens',
  'checkInCloses',
  'wildCardSlots',
]
export const TIE_BREAK_FIELDS = TIE_BREAKS.map((_, index) => `tieBreak${index}`)

export function newDates(): Values {
  return {
    // The browser's zone, which is the one that the organizer thinks in.
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    registrationStart: toLocalInput(serverNow()),
    registrationEnd: dayAt(3, '18:00'),
    scheduled: dayAt(3, '19:00'),
  }
}

export function newValues(): Values {
  return {
    ...newDates(),
    game: 'BGMI',
    mode: 'squad',
    slots: '16',
    stageCount: '1',
    substitutes: '0',
    roomReleaseMinutes: '15',
    refundPercent: '100',
    refundHours: '0',
    disputeMinutes: '30',
    checkInCloses: '30',
    typedLineups: 'yes',
  }
}

export function valuesOf(tournament: Tournament): Values {
  const { tieBreaks, scoring, stages } = tournament
  const preset = PRESETS[scoring ?? battleRoyaleOf(tournament.game).preset]
  const moments = Object.keys(MOMENTS) as (keyof typeof MOMENTS)[]
  return {
    ...asValues(tournament, ['name', 'timeZone', 'bannerUrl', 'killPoints', 'wildCardStage', ...TEXTS, ...COUNTS]),
    ...Object.fromEntries([
      ...moments.map((moment) => [moment, `${tournament[`${moment}Date`]}T${tournament[`${moment}Time`]}`]),
      ...TIE_BREAK_FIELDS.map((field, index) => [field, tieBreaks[index] ?? '']),
    ]),
    ...gameValues(tournament),
    ...termsValues(tournament),
    ...stageValues(stages),
    ...admissionValues(tournament),
    days: String(stages.at(-1)?.day ?? ''),
    scoring: scoring ?? 'custom',
    points: tournament.placementPoint.map(({ point }) => point).join(', '),
    ownTieBreaks: tieBreaks.join() === preset.tieBreaks.join() ? '' : 'yes',
    typedLineups: tournament.typedLineups ? 'yes' : '',
    needsApproval: tournament.needsApproval ? 'yes' : '',
    wildCardFee: asRupees(tournament.wildCardFee),
    streamingPlatform: tournament.streamingPlatform[0] ?? '',
    streamingUrls: tournament.streamingUrls[0] ?? '',
  }
}

function toDetails(values: Values) {
  return Object.fromEntries(
    [...TEXTS, 'bannerUrl', 'streamingPlatform', 'streamingUrls'].map((field) => [
      field,
      values[field]?.trim() || undefined,
    ]),
  )
}

/** One control holds each moment, which the API takes as a date and a time. */
function toDatesAndTimes(values: Values): Values {
  const fields: Values = {}
  for (const moment of Object.keys(MOMENTS)) {
    const [date = '', time = ''] = values[moment]?.split('T') ?? []
    fields[`${moment}Date`] = date
    fields[`${moment}Time`] = time
  }
  return fields
}

export function toInput(values: Values): Partial<Record<keyof z.input<typeof tournamentInput>, unknown>> {
  const { name, timeZone, scoring } = values
  const { game, gameName, mode, teamSize } = toGameTerms(values)
  const placementPoint = asNumbers(values.points).map((point, index) => ({ rank: index + 1, point }))
  return {
    name,
    game,
    gameName,
    mode,
    teamSize,
    timeZone,
    ...Object.fromEntries(COUNTS.map((field) => [field, asNumber(values[field])])),
    ...toDatesAndTimes(values),
    ...(scoring === 'custom'
      ? { placementPoint, killPoints: asNumber(values.killPoints) }
      : { scoring: scoring || undefined }),
    ...toDetails(values),
    ...toTerms(values),
    ...toAdmission(values),
    tieBreaks: values.ownTieBreaks ? TIE_BREAK_FIELDS.map((field) => values[field]).filter(Boolean) : undefined,
    typedLineups: Boolean(values.typedLineups),
    needsApproval: Boolean(values.needsApproval),
    wildCardFee: parseRupees(values.wildCardFee ?? ''),
    wildCardStage: asNumber(values.wildCardStage) ?? 2,
    stages: toStages(values),
  }
}

export function fieldOf([field = '', index = '', part = '']: string[], values: Values): string {
  if (field === 'placementPoint') return 'points'
  if (field === 'tieBreaks') return 'tieBreak0'
  if (field === 'prizePool') return prizeFieldOf(index, part, values)
  if (field === 'questions') return questionFieldOf(index, part, values)
  if (field !== 'stages') return field.replace(/(Date|Time)$/, '')
  if (part === 'closingBestOf') return stageField(index, closingPart(0))
  const bye = Object.keys(values).find((name) => name.startsWith(stageField(index, 'byes')) && values[name])
  return (part === 'byes' && bye) || stageField(index, part)
}
