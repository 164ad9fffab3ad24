import { z } from 'zod'
import { BAN_CONCERNS, BAN_SCOPES } from '#rules/bans.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { inEntry } from './entries.ts'
import { fault } from './faults.ts'
import {
  done,
  effects,
  id,
  instant,
  instantInput,
  line,
  nextCursor,
  oneOf,
  optionalLine,
  paging,
  reason,
  wholeNumber,
} from './fields.ts'
import { idOfAnyGame } from './game-profiles.ts'
import { inOrganization } from './organizations.ts'
import { words } from './words.ts'

export const MOST_BAN_DAYS = 30

/** What the list's `until`, which is never null, holds for a ban without an end. */
export const FOR_GOOD = '9999-12-31T00:00:00.000Z'

export const banInput = z
  .object({
    reason,
    until: instantInput(msg('Until')).nullish().describe('Left out, the ban is for good'),
    scrimsOnly: z.boolean().default(false).describe('Leaves its tournaments open to them. It needs until'),
    entryId: id('entry').optional().describe('Bans its team, and the accounts and UIDs of its captain and its players'),
    game: oneOf(msg('Game'), TOURNAMENT_GAMES).optional(),
    gameUid: idOfAnyGame.optional().describe('With game, bans that UID. With entryId, only that player of the entry'),
    account: line(msg('Account'), 60, msg('Give a username or an Assemble UID'))
      .optional()
      .describe('A username or an Assemble UID. Bans the account, and the UIDs that it has now'),
  })
  .superRefine(({ entryId, game, gameUid, account, scrimsOnly, until }, context) => {
    const addFault = (field: string, message: string) => context.addIssue({ code: 'custom', path: [field], message })
    if (scrimsOnly && !until)
      addFault('scrimsOnly', fault('A ban from scrims alone needs an end. Give one, or ban from all events'))
    if (account && (entryId || gameUid)) addFault('account', 'Give either an account, or an entry or a UID')
    if (account || entryId) return
    if (!game && !gameUid) addFault('entryId', 'Say whom to ban: give entryId, account, or game with gameUid')
    else if (!game) addFault('game', fault('Say which game the UID is of'))
    else if (!gameUid) addFault('gameUid', fault('UID is required.'))
  })
export type BanInput = z.output<typeof banInput>

export const banTerms = z.object({
  _id: id('ban'),
  name: z.string().describe('Of the team or the player, when the ban was made'),
  reason: words,
  scope: z.enum(BAN_SCOPES).describe("All the organization's events, its scrims, or one tournament"),
  endsAt: instant.nullable().describe('Null for good'),
})

const listedBan = banTerms
  .extend({
    entryId: id('entry').describe('What DELETE /entries/:id/ban takes: the banned entry, or else the same as _id'),
    until: instant.describe(`The same as endsAt, but ${FOR_GOOD} for good`),
    tournamentName: z.string().nullable().describe('Where it was made'),
    uids: z
      .array(z.object({ game: z.enum(TOURNAMENT_GAMES), gameUid: z.string() }))
      .describe("Those that were typed, or were in the line-up. An account's are not shown"),
    byStaff: z.boolean().describe("False for a no-show's"),
  })
  .meta({ id: 'Ban' })

export const ownBan = banTerms.extend({
  organizationId: id('organization'),
  organizationName: z.string(),
  tournamentId: id('tournament').nullable().describe('The one that it covers, where its scope is tournament'),
  concerns: z.enum(BAN_CONCERNS),
  name: z.string().describe("The caller's team or team-mate. Empty where it concerns the caller"),
  teammateId: id('user').nullable().describe('Of the team-mate, where they have an account'),
  game: z.enum(TOURNAMENT_GAMES).nullable().describe("Null where it follows the caller's account, in every game"),
})

export const banCalls = {
  'POST /organizations/:id/bans': {
    summary:
      "Ban from all the organization's tournaments and scrims. Entries that are not drawn yet are removed and refunded, or lose the banned player. Sent again, it changes the same ban",
    params: inOrganization,
    body: banInput,
    data: listedBan.extend({ effects }),
  },
  'POST /organizations/:id/bans-preview': {
    summary: 'What that ban would do. Nothing is saved',
    params: inOrganization,
    body: banInput,
    data: z.object({ name: z.string(), effects }),
  },
  'GET /organizations/:id/bans': {
    summary: 'The bans in force, those that end last first',
    params: inOrganization,
    query: z.object({ search: optionalLine(msg('Search text'), 60).describe('A name, a UID or a reason'), ...paging }),
    data: z.object({ bans: z.array(listedBan), nextCursor }),
  },
  'DELETE /bans/:id': {
    summary: 'Lift a ban. A slot that a series reserves for its team is given back, if one is free',
    params: z.object({ id: id('ban') }),
    data: done,
  },
  'POST /entries/:id/ban': {
    summary:
      "Keep a scrim entry's team and players out of the organization's scrims for some days. It loses its slots in lobbies that have not closed",
    params: inEntry,
    body: z.object({ days: wholeNumber(msg('Days'), 1, MOST_BAN_DAYS), reason }),
    data: done,
  },
  'DELETE /entries/:id/ban': { summary: 'Lift the bans of an entry', params: inEntry, data: done },
  'GET /user/bans': {
    summary: 'The bans in force on the caller, their teams, and the players of the teams that they lead',
    data: z.array(ownBan),
  },
} satisfies Calls
