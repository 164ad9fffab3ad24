import { z } from 'zod'
import { PROFILE_GAMES, TEAM_CAPACITY } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { fault } from './faults.ts'
import { countWords, done, id, instant, line, oneOf, paragraphs } from './fields.ts'
import { imageUrl } from './images.ts'
import { publicPlayer, teamRole } from './profiles.ts'

export const DESCRIPTION_WORDS = 500
export const LINK_DAYS = 7

export const teamInput = z.object({
  teamName: line(msg('Team name'), 40),
  tagline: line(msg('Tagline'), 100),
  description: paragraphs(msg('Description'), 5000)
    .min(1, fault('Description is required'))
    .refine(
      (text) => countWords(text) <= DESCRIPTION_WORDS,
      fault('Description can have at most {most} words', { most: DESCRIPTION_WORDS }),
    ),
  teamForWhichGame: oneOf(msg('Game'), PROFILE_GAMES),
  logoUrl: imageUrl(msg('Logo')),
  bannerUrl: imageUrl(msg('Banner')),
})

export const team = z
  .object({
    _id: id('team'),
    teamName: z.string(),
    tagline: z.string(),
    description: z.string(),
    teamForWhichGame: z.enum(PROFILE_GAMES),
    logoUrl: z.string(),
    bannerUrl: z.string(),
    teamLeader: id('user'),
    teamMembers: z.array(id('user')).describe('Everyone in the team, the leader first'),
    numberOfMembers: z.int(),
    players: z.array(
      publicPlayer.extend({
        userId: id('user').describe('Another name for _id'),
        role: teamRole,
        inGameName: z.string().nullable(),
        gameId: z.string().nullable().describe('Shown to members of the team only'),
      }),
    ),
    invited: z.array(publicPlayer).describe('Shown to members of the team only'),
    joinRequests: z.array(publicPlayer).describe('Shown to members of the team only'),
    inviteLink: z
      .object({ code: z.string(), expiresAt: instant })
      .nullable()
      .describe('Shown to the leader only. The link is /join?code=…'),
  })
  .meta({ id: 'Team' })

export const inTeam = z.object({ teamId: id('team') })
export const teamLink = z.object({ code: line('code', 100) })
const teamAndPlayer = inTeam.extend({ userId: id('user') })
const teamAndCaller = teamAndPlayer.partial({ userId: true })
/** The specification does not say where these calls carry their ids, so both places work. */
function inQueryOrBody<Shape extends z.ZodRawShape>(ids: z.ZodObject<Shape>) {
  return { query: ids.partial(), body: ids.partial() }
}

const answer = z.object({ responseToReq: oneOf('responseToReq', ['accept', 'reject']) })

export const teamCalls = {
  'POST /team/create-team': {
    summary: 'Create a team led by the caller. A player has one team per game',
    query: z.object({ leaderId: id('user').optional() }),
    body: teamInput,
    data: team,
  },
  'GET /team/get-team': { summary: 'A team and its players', query: inTeam, data: team },
  'GET /team/get-team-home': {
    summary: 'A team in brief',
    query: inTeam,
    data: z.object({
      name: z.string(),
      size: z.int(),
      banner: z.string(),
      logo: z.string(),
      players: z.array(
        z.object({
          role: teamRole,
          avatar: z.string().nullable(),
          username: z.string().nullable(),
          name: z.string().nullable(),
        }),
      ),
    }),
  },
  'PUT /team/send-join-invite': { summary: 'Invite a player', query: teamAndPlayer, data: team },
  'PUT /team/join-team-req': {
    summary: 'From the leader, invite a player. From a player for themselves, ask to join',
    query: teamAndCaller,
    data: team,
  },
  'PUT /team/accept-reject-inites': { summary: 'Answer an invite', query: teamAndCaller, body: answer, data: team },
  'PUT /team/accept-reject-teamReq': {
    summary: 'Answer a request to join',
    query: teamAndPlayer,
    body: answer,
    data: team,
  },
  'DELETE /teams/:teamId/invites/:userId': { summary: 'Withdraw an invite', params: teamAndPlayer, data: team },
  'DELETE /teams/:teamId/requests/:userId': {
    summary: "Withdraw the caller's request to join",
    params: teamAndPlayer,
    data: team,
  },
  'PUT /teams/:teamId/link': {
    summary: `Make an invite link that lasts ${LINK_DAYS} days. An earlier one stops working`,
    params: inTeam,
    data: team,
  },
  'DELETE /teams/:teamId/link': { summary: 'Turn the invite link off', params: inTeam, data: team },
  'POST /team-invitation': { summary: 'Join the team that an invite link leads to', body: teamLink, data: team },
  'PUT /team/update-team-info': {
    summary: 'Change a team. What is left out is kept, and its game cannot change',
    query: inTeam,
    body: teamInput
      .partial()
      .refine((changes) => Object.keys(changes).length > 0, fault('Give at least one detail to change')),
    data: team,
  },
  'PUT /team/update-team-leader': {
    summary: 'Hand the lead to another member',
    ...inQueryOrBody(inTeam.extend({ newLeaderId: id('user') })),
    data: team,
  },
  'PUT /teams/:teamId/starters': {
    summary: 'Choose who starts beside the leader. The others go to the bench',
    params: inTeam,
    body: z.object({
      userIds: z.array(id('user')).max(TEAM_CAPACITY).describe('At most 3, or 4 in Valorant and Clash of Clans'),
    }),
    data: team,
  },
  'PUT /team/leave-team': {
    summary: 'Leave a team, and its line-ups that have not played. A leader hands over first, or disbands',
    ...inQueryOrBody(teamAndPlayer),
    data: done,
  },
  'DELETE /teams/:teamId/members/:userId': {
    summary: 'Remove a player from the team, and from its line-ups that have not played. The invite link stops working',
    params: teamAndPlayer,
    data: done,
  },
  'POST /teams/:teamId/members/:userId/reminders': {
    summary: 'Remind a team-mate to add their game UID, at most once in 10 minutes',
    params: teamAndPlayer,
    data: done,
  },
  'DELETE /teams/:teamId': {
    summary: 'Disband a team that has no running entry. Its past results stay',
    params: inTeam,
    data: done,
  },
} satisfies Calls
