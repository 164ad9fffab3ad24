import { z } from 'zod'
import { LARGEST_SIDE, MODES, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Calls } from './call.ts'
import { inEntry, ownEntry } from './entries.ts'
import { done, fromDigits, id, line, oneOf, wholeNumber } from './fields.ts'
import { typedPlayer } from './squads.ts'
import { inTournament, tournamentBrief } from './tournaments.ts'

const claimLink = z.object({ code: line('code', 100) })

export const placeKey = line('place', 40).describe("A place's `key`")

/** A place of a line-up, as those who hold one of its links are shown it. */
export const linePlace = z.object({
  key: z.string(),
  inGameName: z.string(),
  uidEnding: z.string().describe('The last four characters of its id, while the place is free'),
  substitute: z.boolean(),
  claimed: z.boolean().describe('It is taken by a claim, which can be undone'),
  state: z.enum(['free', 'taken', 'own']),
})

export const claimCalls = {
  'GET /squad': {
    summary: "What fills the caller's next entry form: their team and its latest line-up, themselves first",
    query: z.object({
      game: oneOf('game', TOURNAMENT_GAMES),
      mode: oneOf('mode', MODES),
      teamSize: fromDigits(wholeNumber('teamSize', 1, LARGEST_SIDE))
        .optional()
        .describe("By default the mode's"),
    }),
    data: z.object({
      name: z.string().nullable(),
      teamId: id('team').nullable(),
      ledByAnother: z.boolean().describe('The caller plays in the team, and so cannot enter a squad of their own'),
      callerPlays: z.boolean().describe('False where they managed that line-up, and so are none of `players`'),
      players: z.array(z.object({ inGameName: z.string(), gameUid: z.string() })),
    }),
  },
  'GET /entries/:id/claim-link': {
    summary: "The link by which an entry's typed players claim their places",
    params: inEntry,
    data: z.object({ code: z.string(), path: z.string() }),
  },
  'GET /claim': {
    summary: 'The entry that a claim link leads to, and its places',
    query: claimLink,
    data: z.object({
      tournament: tournamentBrief,
      entry: z.object({ _id: id('entry'), name: z.string(), logoUrl: z.string().nullable() }),
      places: z.array(linePlace),
    }),
  },
  'POST /claim': {
    summary: "Take a typed player's place, and join the team if the caller has none in the game. Safe to repeat",
    body: claimLink.extend({ place: placeKey }),
    data: ownEntry,
  },
  'DELETE /entries/:id/claims/:userId': {
    summary: 'Undo a claim, and leave the place typed. Unless the claimant does it, the claim link is replaced too',
    params: inEntry.extend({ userId: id('user') }),
    data: done,
  },
  'GET /tournaments/:id/typed-uid': {
    summary: "Where someone else has typed the caller's UID into a line-up of the tournament",
    params: inTournament,
    data: z
      .object({ entryName: z.string(), inGameName: z.string(), gameUid: z.string(), removable: z.boolean() })
      .nullable(),
  },
  'DELETE /tournaments/:id/typed-uid': {
    summary: "Take it out of that line-up, before the draw. This locks the caller's UID",
    params: inTournament,
    body: z.object({ player: typedPlayer.optional().describe('Who the caller is, if they have no game profile yet') }),
    data: done,
  },
} satisfies Calls
