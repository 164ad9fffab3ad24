import { z } from 'zod'
import { CARD_MODES, CARD_THEMES } from '#rules/cards.ts'
import { PROFILE_GAMES, TEAM_ROLES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { id, instant, line, oneOf } from './fields.ts'
import { educationDetails, educationFields, gamingDetails, personalDetails, savedDetails } from './profile-details.ts'

/** All that one person may learn about another. */
export const publicPlayer = z.object({
  _id: id('user'),
  assembleId: z.string(),
  username: z.string().nullable(),
  fullName: z.string().nullable(),
  avatarUrl: z.string().nullable(),
})

export const teamRole = z.enum(TEAM_ROLES)

export const ownProfile = publicPlayer
  .extend({
    email: z.string().nullable(),
    verifiedPhone: z.string().nullable().describe('The number that can log in'),
    hasPassword: z.boolean().describe('False for an account that has only ever come in by a code or by Google'),
    ...savedDetails,
    cardTheme: z.enum(CARD_THEMES),
    cardMode: z.enum(CARD_MODES),
    favouriteGames: z.array(z.enum(PROFILE_GAMES)).describe('Saving a game profile adds its game'),
    hasGameProfile: z.boolean(),
    pageHidden: z.boolean(),
    consentedAt: instant.nullable(),
    guardianEmail: z.string().nullable(),
    guardianConfirmedAt: instant.nullable(),
    minorUntil: instant.nullable().describe('Set by an age under 18. Until then, a higher age still needs a guardian'),
    needsGuardian: z.boolean().describe('Under 18, and no guardian has confirmed paid entries'),
    isOperator: z.boolean(),
    teamInfo: z.array(z.object({ teamId: id('team'), teamForWhichGame: z.enum(PROFILE_GAMES), teamRole })),
    teamInviteRequests: z.array(id('team')),
    teamJoinRequests: z.array(id('team')).describe('The teams that the player has asked to join'),
  })
  .meta({ id: 'Profile' })

const profileChanges = z
  .object({
    ...personalDetails.shape,
    ...educationFields.shape,
    ...gamingDetails.shape,
    favouriteGames: z.array(oneOf(msg('A game'), PROFILE_GAMES)).max(PROFILE_GAMES.length, 'There are only five games'),
    cardTheme: oneOf(msg('Theme'), CARD_THEMES),
    cardMode: oneOf(msg('Mode'), CARD_MODES),
    pageHidden: z.boolean('pageHidden must be true or false'),
    userId: id('user'),
  })
  .partial()
  .refine(({ userId, ...changes }) => Object.keys(changes).length > 0, fault('Give at least one detail to change'))

/** The specification sends some details bare, and some inside a field, with `userId` beside it. */
function bareOrIn<T extends z.ZodType>(field: string, schema: T) {
  return z
    .preprocess((body: z.input<T>) => ({ ...Object(body), ...Object(body)[field] }), schema)
    .describe(`Also taken inside ${field}`)
}

const claimedUser = { userId: id('user').optional() }
const params = z.object({ userId: id('user') })

export const profileCalls = {
  'GET /user': {
    summary: "The caller's own profile",
    query: z.object({ id: id('user').optional() }),
    data: ownProfile,
  },
  'POST /user/updateUserDetails': {
    summary: "Change any of the caller's details. What is left out is kept",
    body: profileChanges,
    data: ownProfile,
  },
  'POST /user/addPersonalDetails': {
    summary: "Save the caller's personal details",
    body: personalDetails.extend(claimedUser),
    data: ownProfile,
  },
  'POST /user/:userId/education': {
    summary: "Save the caller's education",
    params,
    body: bareOrIn('eduData', educationDetails.safeExtend(claimedUser)),
    data: ownProfile,
  },
  'POST /user/:userId/gaming': {
    summary: "Save the caller's skill level, platform, server and links",
    params,
    body: bareOrIn('gamingData', gamingDetails.extend(claimedUser)),
    data: ownProfile,
  },
  'POST /user/searchUser': {
    summary: 'Up to 20 players, by a part of the username or by the Assemble UID',
    body: z.object({ query: line(msg('Search text'), 60) }),
    data: z.array(publicPlayer),
  },
} satisfies Calls
