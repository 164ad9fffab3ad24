import { z } from 'zod'
import { BRACKETS, DUEL_STATUSES, REFEREE_CALLS } from '#rules/duels/duel.ts'
import { HIGHEST_SCORE } from '#rules/duels/score.ts'
import { MOST_GAMES } from '#rules/duels/settings.ts'
import { FORMAT_NAMES } from '#rules/formats/names.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import {
  done,
  fromDigits,
  id,
  instant,
  instantInput,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  wholeNumber,
} from './fields.ts'
import { takesImage, uploadedImage } from './images.ts'
import { bestOf } from './stage-input.ts'
import { storedStageName } from './stored-names.ts'
import { inStage, tournamentBrief } from './tournaments.ts'
import { words } from './words.ts'

export const MOST_MESSAGE_LENGTH = 300

const both = <T extends z.ZodType>(item: T) => z.tuple([item, item])
const side = z.literal([0, 1]).describe('A place in `entryIds`')
const games = z.array(both(z.int())).describe('The score of each game, in the order of `entryIds`')
const forfeits = z.array(id('entry'))
const round = z.object({ bracket: z.enum(BRACKETS), round: z.int() })
const place = round.extend({ position: z.int().describe('From 1, down its round') })

export const duel = place
  .extend({
    _id: id('duel'),
    stageId: id('stage'),
    groupId: id('group'),
    name: words.describe('Such as "Semi-final 2"'),
    entryIds: both(id('entry').nullable()),
    sides: both(
      z.object({
        name: z.string().nullable(),
        logoUrl: z.string().nullable(),
        seed: z.int().nullable(),
        isEmpty: z.boolean().describe('No team will come'),
        from: words.nullable().describe('Such as "Loser of Upper round 2, duel 3", while nobody has come'),
      }),
    ),
    status: z.enum(DUEL_STATUSES),
    winnerId: id('entry').nullable().describe('Null for a draw too, and where both sides forfeit'),
    bestOf: z.int(),
    games,
    forfeits,
    startsAt: instant.nullable().describe("Null until it is its sides' turn, unless its round has a time"),
    matchId: id('match').nullable().describe('The match that holds its time, room, revisions and disputes'),
    refereeCall: z.enum(REFEREE_CALLS).nullable().describe('Why it waits for a referee'),
  })
  .meta({ id: 'Duel' })

const veto = z.object({
  pool: z.array(z.string()),
  steps: z.array(
    z.object({
      side,
      action: z.enum(['ban', 'pick', 'side']),
      map: z.string(),
      startingSide: z.string().nullable(),
      byClock: z.boolean().describe('The turn ran out, so it was chosen at random'),
    }),
  ),
  turn: z
    .object({
      side,
      action: z.enum(['ban', 'pick', 'side']),
      map: z.string().nullable().describe('The map that a starting side is chosen for'),
      choices: z.array(z.string()),
      endsAt: instant.describe('No event is sent when it runs out, so ask again then'),
    })
    .nullable()
    .describe('Null until both sides are ready, and once it is over'),
  maps: z
    .array(
      z.object({
        map: z.string(),
        pickedBy: side.nullable().describe('Null for the map that was left'),
        start: z.object({ side, startingSide: z.string() }).nullable(),
      }),
    )
    .describe('One for each game, so far'),
})

const duelPage = duel.extend({
  tournament: tournamentBrief,
  stage: storedStageName,
  format: z.enum(FORMAT_NAMES).describe('Of its stage'),
  draws: z.boolean(),
  isClosed: z.boolean().describe('The tournament is over or its next stage is drawn, so the sides can do nothing'),
  players: both(z.array(z.object({ inGameName: z.string(), gameUid: z.string().nullable() }))).describe(
    'Ids are shown to the two sides and the staff',
  ),
  viewer: z.object({
    side: side.nullable(),
    isCaptain: z.boolean().describe("The side's captain, or the holder of an invited team's pass"),
    isStaff: z.boolean(),
  }),
  ready: both(z.boolean()),
  readyFrom: instant.nullable(),
  lateAt: instant.nullable().describe('A side that is not ready by then is late'),
  veto: veto.nullable().describe('Null where the stage has no pool of maps'),
  hostSide: side,
  hasRoom: z.boolean(),
  room: z.object({ roomId: z.string(), password: z.string() }).nullable().describe('For the two sides and the staff'),
  reports: both(
    z.object({ games, forfeits, screenshotUrls: z.array(z.string()), reportedAt: instant }).nullable(),
  ).describe('For the two sides and the staff'),
  standsAt: instant.nullable().describe('When the one report stands, unless it is answered'),
  revision: z.int().describe('Of its result'),
  reason: words.nullable().describe('Of a correction'),
  screenshotUrls: z.array(z.string()).describe('Of the result that stands'),
  disputesCloseAt: instant.nullable(),
  messages: z
    .array(
      z.object({
        number: z.int(),
        side: side.nullable().describe('Null for the staff'),
        author: words,
        text: z.string(),
        isCall: z.boolean().describe('It called a referee'),
        sentAt: instant,
      }),
    )
    .describe('The latest 100, oldest first. For the two sides and the staff'),
  nextDuelIds: both(id('duel').nullable()).describe('The next duel of each side, once this one is decided'),
})

const score = wholeNumber(msg('A score'), 0, HIGHEST_SCORE)
const bracketName = oneOf('bracket', BRACKETS)
const counter = (label: string) => fromDigits(wholeNumber(label, 1, 100_000)).optional()

export const duelResultInput = z
  .object({
    games: z
      .array(z.tuple([score, score], 'A game has two scores'), 'games must be a list such as [[13, 7]]')
      .min(1, fault('Give the score of at least one game'))
      .max(MOST_GAMES, fault('A duel has at most {most} games', { most: MOST_GAMES }))
      .optional(),
    forfeits: z.array(id('entry')).min(1, fault('Say which side forfeits')).max(2, 'A duel has two sides').optional(),
    screenshotUrls: z
      .array(uploadedImage(msg('A screenshot')))
      .max(MOST_GAMES, fault('A duel has at most {most} screenshots', { most: MOST_GAMES }))
      .default([]),
    reason: optionalLine(msg('Reason'), 300).describe('For a correction. It is public'),
    entryIds: both(id('entry')).optional().describe('The sides that the caller saw. If they have changed: 409'),
    revision: z.int().optional().describe('The revision that the caller saw. If there is a newer one: 409'),
    confirm: z.boolean().optional().describe('Goes ahead after `duels_would_be_undone` or `qualifiers_would_change`'),
  })
  .refine((given) => Boolean(given.games) !== Boolean(given.forfeits), 'Give either the games or who forfeits')

export const duelRoomInput = z.object({
  roomId: line(msg('Lobby code'), 40),
  password: optionalLine(msg('Password'), 40),
})

export const roundsInput = z.object({
  rounds: z
    .array(
      z.object({
        bracket: bracketName,
        round: wholeNumber(msg('A round'), 1, 1000),
        bestOf: bestOf.nullish().describe("By default the stage's own"),
        startsAt: instantInput(msg('The start')).nullish().describe('By default as soon as both sides are known'),
      }),
    )
    .max(300),
})

const inDuel = z.object({ id: id('duel') })
const withPass = z.object({ token: optionalLine('token', 200).describe("An entry's pass, in place of signing in") })
const onPage = { params: inDuel, query: withPass, data: duelPage }

export const duelCalls = {
  'GET /stages/:id/duels': {
    summary: "A stage's duels, by group, bracket, round and position",
    params: inStage,
    query: z.object({
      groupId: id('group').optional(),
      entryId: id('entry').optional(),
      bracket: bracketName.optional(),
      round: counter('round'),
      toRound: counter('toRound').describe('With `round`, all the rounds from that to this'),
      parts: counter('parts').describe('Cuts each round into this many equal parts, from the top'),
      part: counter('part').describe('Keeps that part of each round'),
      search: optionalLine(msg('Search text'), 60).describe("Keeps the duels where a side's name has this in it"),
      needs: oneOf('needs', ['result', 'play', 'referee'])
        .optional()
        .describe(
          'Those with both sides and no result, those of them whose turn it is, or those waiting for a referee',
        ),
      ...paging,
    }),
    data: z.object({ duels: z.array(duel), nextCursor }),
  },
  'GET /stages/:id/rounds': {
    summary: "A drawn stage's rounds, in the order of play. Swiss lists those that are yet to be paired too",
    params: inStage,
    query: z.object({ groupId: id('group').optional() }),
    data: z.array(
      round.extend({
        name: words,
        bestOf: z.int(),
        startsAt: instant.nullable(),
        duels: z.int().describe('With its byes'),
        open: z.int().describe('Of those, how many have both sides and no result'),
        decided: z.int(),
      }),
    ),
  },
  'PUT /stages/:id/rounds': {
    summary: 'Set the start and the best-of of these rounds. Duels that have begun keep theirs',
    params: inStage,
    body: roundsInput,
    data: done,
  },
  'GET /user/duels': {
    summary: "The next duel of each of the caller's entries, soonest first. One may still wait for its other side",
    data: z.array(duel.extend({ tournament: tournamentBrief, ownSide: side })),
  },
  'GET /duels/:id': { summary: "A duel's page, with as much as the caller may see", ...onPage },
  'PUT /duels/:id/result': {
    summary: "From the staff a result, or its correction. From a captain a report, or their own side's forfeit",
    body: duelResultInput,
    ...onPage,
  },
  'DELETE /duels/:id/result': {
    summary: 'Take back a result, so that the duel is played again',
    params: inDuel,
    query: z.object({
      revision: fromDigits(z.int()).optional(),
      confirm: z.stringbool().optional().describe('Goes ahead after `duels_would_be_undone`'),
    }),
    data: duelPage,
  },
  'PUT /duels/:id/ready': { summary: "Say that the captain's side is ready", ...onPage },
  'PUT /duels/:id/veto': {
    summary: "Take the captain's turn in the veto",
    body: z.object({
      step: wholeNumber('step', 0, 100).describe('How many steps the caller saw'),
      choice: line(msg('The choice'), 40).describe("One of the turn's `choices`"),
    }),
    ...onPage,
  },
  'PUT /duels/:id/room': {
    summary: "Post the lobby code, as the host's captain or the staff",
    body: duelRoomInput,
    ...onPage,
  },
  'POST /duels/:id/messages': {
    summary: "Write in the duel's chat, and call a referee if asked",
    body: z.object({
      text: line(msg('A message'), MOST_MESSAGE_LENGTH, msg('Write a message')),
      callsReferee: z.boolean().default(false),
      key: optionalLine('key', 64).describe('A message sent twice with one key is kept once'),
    }),
    ...onPage,
  },
  'DELETE /duels/:id/referee-call': {
    summary: 'Hand a duel back to its sides',
    params: inDuel,
    data: duelPage,
  },
  'POST /duels/:id/screenshots': { ...takesImage('a screenshot for a report'), params: inDuel, query: withPass },
} satisfies Calls
