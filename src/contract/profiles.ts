import { z } from 'zod'
import { CARD_MODES, CARD_THEMES } from '#rules/cards.ts'
import { TEAM_ROLES, TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Calls } from './call.ts'
import { id, line, oneOf } from './fields.ts'
import { educationDetails, gamingDetails, personalDetails, savedDetails } from './profile-details.ts'

/** All that one person may learn about another. */
export const publicPlayer = z.object({
  _id: id('user'),
  assembleId: z.string(),
  username: z.string().nullable(),
  fullName: z.string().nullable(),
  avatarUrl: z.string().nullable(),
})

export const teamRole = z.enum(TEAM_ROLES)

const ownProfile = publicPlayer
  .extend({
    email: z.string().nullable(),
    verifiedPhone: z.string().nullable().describe('The number that can log in'),
    ...savedDetails,
    cardTheme: z.enum(CARD_THEMES),
    cardMode: z.enum(CARD_MODES),
    teamInfo: z.array(z.object({ teamId: id('team'), teamForWhichGame: z.enum(TOURNAMENT_GAMES), teamRole })),
    teamInviteRequests: z.array(id('team')),
  })
  .meta({ id: 'Profile' })

const params = z.object({ userId: id('user') })

export const profileCalls = {
  'GET /user': {
    summary: "The caller's own profile",
    query: z.object({ id: id('user').optional() }),
    data: ownProfile,
  },
  'POST /user/updateUserDetails': {
    summary: "Change the look of the caller's esports card",
    body: z
      .object({ cardTheme: oneOf('Theme', CARD_THEMES), cardMode: oneOf('Mode', CARD_MODES) })
      .partial()
      .refine((changes) => Object.keys(changes).length > 0, 'Give cardTheme or cardMode'),
    data: ownProfile,
  },
  'POST /user/addPersonalDetails': {
    summary: "Save the caller's personal details",
    body: personalDetails.extend({ userId: id('user').optional() }),
    data: ownProfile,
  },
  'POST /user/:userId/education': {
    summary: "Save the caller's education",
    params,
    body: educationDetails,
    data: ownProfile,
  },
  'POST /user/:userId/gaming': {
    summary: "Save the caller's skill level, platform, server and links",
    params,
    body: gamingDetails,
    data: ownProfile,
  },
  'POST /user/searchUser': {
    summary: 'Up to 20 players by username or Assemble UID',
    body: z.object({ query: line('Search text', 60) }),
    data: z.array(publicPlayer),
  },
} satisfies Calls
