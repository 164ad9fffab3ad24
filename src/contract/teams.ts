import { z } from 'zod'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import type { Calls } from './call.ts'
import { countWords, id, line, oneOf, paragraphs } from './fields.ts'
import { imageUrl } from './images.ts'
import { publicPlayer, teamRole } from './profiles.ts'

export const teamInput = z.object({
  teamName: line('Team name', 40),
  tagline: line('Tagline', 100),
  description: paragraphs('Description', 5000)
    .min(1, 'Description is required')
    .refine((text) => countWords(text) <= 500, 'Description can have at most 500 words'),
  teamForWhichGame: oneOf('Game', TOURNAMENT_GAMES),
  logoUrl: imageUrl('Logo'),
  bannerUrl: imageUrl('Banner'),
})

const team = z
  .object({
    _id: id('team'),
    teamName: z.string(),
    tagline: z.string(),
    description: z.string(),
    teamForWhichGame: z.enum(TOURNAMENT_GAMES),
    logoUrl: z.string(),
    bannerUrl: z.string(),
    teamLeader: id('user'),
    teamMembers: z.array(id('user')).describe('Everyone in the team, the leader first'),
    numberOfMembers: z.int(),
    players: z.array(
      publicPlayer.extend({
        role: teamRole,
        inGameName: z.string().nullable(),
        gameId: z.string().nullable().describe('Shown to members of the team only'),
      }),
    ),
    invited: z.array(publicPlayer).describe('Shown to members of the team only'),
    joinRequests: z.array(publicPlayer).describe('Shown to members of the team only'),
  })
  .meta({ id: 'Team' })

const teamOnly = z.object({ teamId: id('team') })
const teamAndPlayer = teamOnly.extend({ userId: id('user') })
const teamAndCaller = teamAndPlayer.partial({ userId: true })
const answer = z.object({ responseToReq: oneOf('responseToReq', ['accept', 'reject']) })

export const teamCalls = {
  'POST /team/create-team': {
    summary: 'Create a team led by the caller. A player has one team per game',
    query: z.object({ leaderId: id('user').optional() }),
    body: teamInput,
    data: team,
  },
  'GET /team/get-team': { summary: 'A team and its players', query: teamOnly, data: team },
  'GET /team/get-team-home': {
    summary: 'A team in brief',
    query: teamOnly,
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
} satisfies Calls
