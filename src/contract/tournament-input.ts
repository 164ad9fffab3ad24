import { z } from 'zod'
import { findGameFaults, settleGameTerms } from '#rules/game-terms.ts'
import { LARGEST_SIDE, MODES, MOST_SUBSTITUTES, TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { findPlanFaults } from '#rules/plan-faults.ts'
import { LARGEST_LOBBY } from '#rules/results.ts'
import { PRESET_NAMES, TIE_BREAKS } from '#rules/scoring.ts'
import { LEAST_PAISE } from '#rules/terms.ts'
import { admissionSettings } from './admission.ts'
import { asFault, fault } from './faults.ts'
import { clearable, fromDigits, line, oneOf, paragraphs, webAddress, wholeNumber } from './fields.ts'
import { uploadedImage } from './images.ts'
import { MOST_PAISE, paise } from './paise.ts'
import { prizePoolInput } from './prize-input.ts'
import { slotCount, stagePosition, stagesInput } from './stage-input.ts'

export const date = (label: Words) =>
  z.iso
    .date(fault('{label} needs a date (YYYY-MM-DD)', { label }))
    .regex(/^2\d{3}/, fault('{label} must be in a year from 2000 to 2999', { label }))
export const time = (label: Words) =>
  z.iso.time({ precision: -1, error: fault('{label} needs a time (HH:mm)', { label }) })
export const distinct = (values: unknown[]) => new Set(values).size === values.length
const listOf = <T extends z.ZodType>(item: T) =>
  z.preprocess((value: string | string[]) => (typeof value === 'string' ? [value] : value), z.array(item).max(5))

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

const fee = (label: Words) =>
  paise(label).refine((amount) => amount === 0 || amount >= LEAST_PAISE, fault('Entry is free, or at least ₹1'))

export const tournamentFields = z.object({
  name: line(msg('Name'), 80),
  game: oneOf(msg('Game'), TOURNAMENT_GAMES),
  gameName: clearable(line(msg('Game name'), 40)).describe('For the game OTHER, which needs it'),
  mode: oneOf(msg('Mode'), MODES)
    .optional()
    .describe('Left out, it follows teamSize. A battle royale needs one of the two'),
  teamSize: wholeNumber(msg('Team size'), 1, LARGEST_SIDE)
    .optional()
    .describe("Players on a side, without substitutes. By default the mode's, or head to head the game's own"),
  slots: slotCount,
  entryFee: fee(msg('Entry fee')),
  listPrice: paise(msg('List price')).nullish(),
  registrationStartDate: date(msg('Registration start')),
  registrationStartTime: time(msg('Registration start')),
  registrationEndDate: date(msg('Registration end')),
  registrationEndTime: time(msg('Registration end')),
  scheduledDate: date(msg('Event start')),
  scheduledTime: time(msg('Event start')),
  timeZone: line(msg('Time zone'), 60)
    .refine(isTimeZone, fault('Time zone must be like Asia/Kolkata'))
    .default('Asia/Kolkata'),
  bannerUrl: uploadedImage(msg('The banner')).nullish(),
  overview: paragraphs(msg('Overview'), 10_000).default(''),
  rulesAndRegulations: paragraphs(msg('Rules'), 20_000).default(''),
  importantDetails: paragraphs(msg('Important details'), 10_000).default(''),
  streamingPlatform: listOf(line(msg('Streaming platform'), 40)).default([]),
  streamingUrls: listOf(webAddress(msg('Streaming URL'))).default([]),
  totalPrizepool: paise(msg('Total prizepool')).optional(),
  prizePool: prizePoolInput,
  refundPercent: wholeNumber(msg('Refund percent'), 0, 100).default(100),
  refundHours: wholeNumber(msg('Refund hours'), 0, 8760).default(0),
  wildCardEntryStatus: z.boolean().optional().describe('If given, it must agree with wildCardSlots'),
  wildCardSlots: wholeNumber(msg('Wild-card slots'), 0, 10_000).default(0),
  wildCardFee: fee(msg('Wild-card fee')).default(0),
  wildCardStage: stagePosition(msg('The stage of wild cards')).nullish().describe('Its position, from 2'),
  typedLineups: z.boolean().default(false).describe('A captain may type the line-up, whose players need no accounts'),
  needsApproval: z.boolean().default(false).describe('Staff approve each entry before the draw'),
  ...admissionSettings,
  checkInOpens: wholeNumber(msg('Check-in opening'), 1, 10_080)
    .nullish()
    .describe('Minutes before the start. Turns check-in on'),
  checkInCloses: wholeNumber(msg('Check-in closing'), 0, 10_080).default(0).describe('Minutes before the start'),
  disputeMinutes: wholeNumber(msg('Time to dispute'), 0, 10_080).default(30),
  firstSlot: wholeNumber(msg('First slot'), 1, 50).default(1),
  scoring: oneOf(msg('Scoring'), PRESET_NAMES).optional(),
  placementPoint: z
    .array(
      z.object({
        rank: fromDigits(wholeNumber(msg('A rank'), 1, LARGEST_LOBBY)),
        point: wholeNumber(msg('Points'), 0, 1000),
      }),
    )
    .refine((places) => distinct(places.map((place) => place.rank)), fault('A rank is given points twice'))
    .optional(),
  killPoints: wholeNumber(msg('Kill points'), 0, 100).optional(),
  tieBreaks: z
    .array(oneOf(msg('A tie-break'), TIE_BREAKS))
    .refine(distinct, fault('A tie-break is listed twice'))
    .optional(),
  lobbySize: wholeNumber(msg('Lobby size'), 2, LARGEST_LOBBY).optional(),
  substitutes: wholeNumber(msg('Substitutes'), 0, MOST_SUBSTITUTES).default(0),
  roomReleaseMinutes: wholeNumber(msg('Room release'), 0, 1440).default(15),
  stages: stagesInput.optional(),
})

export type TournamentInput = z.output<typeof tournamentFields>

export function prizeSum(input: Pick<TournamentInput, 'prizePool'>): number {
  return input.prizePool.reduce((sum, prize) => sum + prize.amount, 0)
}

const terms = tournamentFields.pick({
  entryFee: true,
  listPrice: true,
  prizePool: true,
  totalPrizepool: true,
  refundPercent: true,
  refundHours: true,
} as const)
export type TermsInput = z.output<typeof terms>

type Conflicts = Generator<[path: (string | number)[], message: Words]>

function* moneyConflicts(input: TermsInput): Conflicts {
  if (typeof input.listPrice === 'number' && input.listPrice <= input.entryFee) {
    yield [['listPrice'], msg('The list price must be higher than the entry fee')]
  }

  const prizes = prizeSum(input)
  if (prizes > MOST_PAISE)
    yield [['prizePool'], msg('Prizes can add up to at most {amount}', { amount: formatMoney(MOST_PAISE) })]
  if ((input.totalPrizepool ?? prizes) !== prizes) {
    yield [
      ['totalPrizepool'],
      msg('The prizes add up to {prizes}, which is not the total prizepool', { prizes: formatMoney(prizes) }),
    ]
  }
}

/** Those that do not depend on the stages. */
export function* settingConflicts(input: TournamentInput): Conflicts {
  const opens = input.registrationStartDate + input.registrationStartTime
  const closes = input.registrationEndDate + input.registrationEndTime
  if (closes <= opens) yield [['registrationEndDate'], msg('Registration must end after it starts')]
  if (input.scheduledDate + input.scheduledTime < closes) {
    yield [['scheduledDate'], msg('The event cannot start before registration ends')]
  }
  yield* moneyConflicts(input)
  if (input.scoring && input.placementPoint)
    yield [['scoring'], msg('Give a scoring preset or placement points, not both')]
  const { mode } = settleGameTerms(input)
  if (mode === 'solo' && input.substitutes > 0) yield [['substitutes'], msg('A solo tournament has no substitutes')]
  yield* findGameFaults(input)
  if (input.checkInOpens && input.checkInOpens <= input.checkInCloses) {
    yield [['checkInCloses'], msg('Check-in must close after it opens')]
  }
  const hasWildCards = input.wildCardSlots > 0
  if ((input.wildCardEntryStatus ?? hasWildCards) !== hasWildCards) {
    yield [['wildCardSlots'], 'wildCardEntryStatus is true when there are wildCardSlots, and only then']
  }
}

function* conflicts(input: TournamentInput): Conflicts {
  const { lobbySize } = settleGameTerms(input)
  const { stages = [] } = input
  yield* settingConflicts(input)
  yield* findPlanFaults({ ...input, lobbySize, stages })
}

/** `conflicts` reads none of these, so it can run beside their faults and a form shows all at once. */
const TEXT_FIELDS: unknown[] = [
  'name',
  'overview',
  'rulesAndRegulations',
  'importantDetails',
  'streamingPlatform',
  'streamingUrls',
  'bannerUrl',
  ...Object.keys(admissionSettings),
]

function asRefinement<Input>(find: (input: Input) => Conflicts) {
  return (input: Input, context: z.RefinementCtx) => {
    for (const [path, message] of find(input)) context.addIssue({ code: 'custom', path, message: asFault(message) })
  }
}

export const tournamentInput = tournamentFields.superRefine(asRefinement(conflicts), {
  when: (payload) => payload.issues.every(({ path }) => TEXT_FIELDS.includes(path?.[0])),
})

export const termsInput = terms.superRefine(asRefinement(moneyConflicts))

export const detailsInput = tournamentFields.pick({
  bannerUrl: true,
  overview: true,
  rulesAndRegulations: true,
  importantDetails: true,
  streamingPlatform: true,
  streamingUrls: true,
} as const)
export type DetailsInput = z.output<typeof detailsInput>
