import { z } from 'zod'
import { GAMES, type Game, PROFILE_GAMES, type ProfileGame } from '#rules/games.ts'
import { msg, type Words } from '#rules/messages.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { COMMON_RANKS, RANKS } from '#rules/ranks.ts'
import type { Calls } from './call.ts'
import { asFault, fault } from './faults.ts'
import { clearable, fromDigits, id, line, oneOf, wholeNumber } from './fields.ts'

const isRequired = (label: Words) => msg('{label} is required.', { label })

function rank(game: ProfileGame, label: Words = msg('Rank')) {
  const ranks = RANKS[game]
  const known = [...ranks, ...COMMON_RANKS]
  return line(label, 30, isRequired(label)).refine(
    (name) => known.includes(name),
    fault('{label} must be one of {choices}', { label, choices: ranks.join(', ') }),
  )
}

/** A JSON number is refused, not converted: past 15 digits it has already lost the last ones. */
const idText = (label: Words) =>
  z.string({
    error: (issue) =>
      issue.input === undefined ? asFault(isRequired(label)) : fault('{label} must be sent as text', { label }),
  })

/** For a call whose game is not known until it runs. The action then holds it to `playerId`. */
export const idOfAnyGame = idText('UID')
  .max(200, fault('A UID has at most 200 characters'))
  .describe("By the game: a UID, a Riot ID, a player tag or free text. It is stored in that kind's one spelling")

export function playerId(game: Game, label = idKindOf(game).label) {
  const { tidy, pattern, misshapen } = idKindOf(game)
  return idText(label)
    .overwrite(tidy)
    .min(1, asFault(isRequired(label)))
    .regex(pattern, asFault(misshapen(label)))
}

export const inGameName = line(msg('In-game name'), 40, msg('In-game name is required.'))

/** A game shows 1,200 kills, and that is how they get typed. */
export const ungrouped = (text: string) => text.replace(/(?<=\d),(?=\d\d)/g, '')

function count(label: Words) {
  const plain = (value: number | string) => (typeof value === 'string' ? ungrouped(value) : value)
  return clearable(z.preprocess(plain, fromDigits(wholeNumber(label, 0, 1_000_000_000))))
}
const level = z
  .union([z.number(), z.string()], fault('Level is required.'))
  .refine((value) => value !== '', fault('Level is required.'))
  .pipe(fromDigits(wholeNumber(msg('Level'), 1, 9999)))

const badRatio = fault('K/D ratio must be a number from 0 to 9999, such as 3.25')
const fromDecimal = (value: number | string) =>
  typeof value === 'string' && /^\s*\d*\.?\d+\s*$/.test(value) ? Number(value) : value

const stats = {
  region: clearable(line(msg('Region'), 30)),
  kdRatio: clearable(z.preprocess(fromDecimal, z.number(badRatio).min(0, badRatio).max(9999, badRatio))),
  ratingPoints: count(msg('Rating points')),
  totalScore: count(msg('Total score')),
  totalMatches: count(msg('Total matches')),
  winCount: count(msg('Wins')),
  totalKills: count(msg('Total kills')),
}

const mobile = (game: ProfileGame) =>
  z.object({
    gameId: playerId(game, GAMES[game].idLabel),
    inGameName,
    level,
    rank: rank(game),
    ...stats,
  })

export const gameProfileInput = {
  BGMI: mobile('BGMI'),
  CODM: mobile('CODM'),
  CLASHOFCLANS: mobile('CLASHOFCLANS').extend({ rank: rank('CLASHOFCLANS', msg('League')) }),
  FREEFIRE: mobile('FREEFIRE').extend({
    rank: rank('FREEFIRE', msg('BR Rank')),
    csRank: rank('FREEFIRE', msg('CS Rank')),
  }),
  VALORANT: z.object({
    riotId: line('Riot ID', 40, isRequired('Riot ID')),
    inGameName: line(msg('Tagline'), 40, isRequired(msg('Tagline'))),
    level: level.optional(),
    competitiveTier: rank('VALORANT'),
    ...stats,
  }),
}

/** Only for values that are new, since those already stored may be sent back with the rest of a profile. */
export const newRiotNames = z
  .object({
    riotId: z
      .string()
      .trim()
      .regex(
        /^[^#]{3,16}(#[\p{L}\p{M}\p{N}]{3,5})?$/u,
        fault('Riot ID must be a name of 3 to 16 characters, like Kite#IN1.'),
      ),
    inGameName: z
      .string()
      .trim()
      .regex(/^#?[\p{L}\p{M}\p{N}]{3,5}$/u, fault('Tagline must be the 3 to 5 letters or digits after the #.')),
  })
  .partial()

export const gameProfile = z
  .object({
    userId: id('user'),
    gameType: z.enum(PROFILE_GAMES),
    gameId: z.string(),
    uidLocked: z
      .boolean()
      .describe('False where it came from an entry form, and from when the operator unlocks it until it is changed'),
    riotId: z.string().optional(),
    inGameName: z.string(),
    level: z.int().nullable(),
    rank: z.string(),
    csRank: z.string().nullable(),
    competitiveTier: z.string().optional(),
    region: z.string().nullable(),
    kdRatio: z.number().nullable(),
    ratingPoints: z.int().nullable(),
    totalScore: z.int().nullable(),
    totalMatches: z.int().nullable(),
    winCount: z.int().nullable(),
    totalKills: z.int().nullable(),
  })
  .meta({ id: 'GameProfile', description: 'Stats are self-reported.' })

const claimedUser = { userId: id('user').optional() }

const save = <Shape extends z.ZodRawShape>(game: ProfileGame, body: z.ZodObject<Shape>) => ({
  summary: `Save the caller's ${GAMES[game].name} profile. Its ${GAMES[game].idLabel} locks once set`,
  query: z.object(claimedUser),
  body: body.extend(claimedUser),
  data: gameProfile,
})

const update = <Shape extends z.ZodRawShape>(game: ProfileGame, body: z.ZodObject<Shape>) => ({
  ...save(game, body.partial()),
  summary: `Change the caller's ${GAMES[game].name} profile. What is left out is kept`,
})

export const gameProfileCalls = {
  'POST /gamingInfo/bgmi': save('BGMI', gameProfileInput.BGMI),
  'POST /gamingInfo/codm': save('CODM', gameProfileInput.CODM),
  'POST /gamingInfo/freefire': save('FREEFIRE', gameProfileInput.FREEFIRE),
  'POST /gamingInfo/valorant': save('VALORANT', gameProfileInput.VALORANT),
  'POST /gamingInfo/clashofclans': save('CLASHOFCLANS', gameProfileInput.CLASHOFCLANS),
  'PUT /gamingInfo/bgmi/update': update('BGMI', gameProfileInput.BGMI),
  'PUT /gamingInfo/codm/update': update('CODM', gameProfileInput.CODM),
  'PUT /gamingInfo/freefire/update': update('FREEFIRE', gameProfileInput.FREEFIRE),
  'PUT /gamingInfo/valorant/update': update('VALORANT', gameProfileInput.VALORANT),
  'PUT /gamingInfo/clashofclans/update': update('CLASHOFCLANS', gameProfileInput.CLASHOFCLANS),
  'GET /gamingInfo/get': {
    summary: "The caller's game profiles",
    query: z.object({ gameType: oneOf('gameType', PROFILE_GAMES).optional(), ...claimedUser }),
    data: z.array(gameProfile),
  },
} satisfies Calls
