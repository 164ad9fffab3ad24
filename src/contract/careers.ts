import { z } from 'zod'
import { CARD_MODES, CARD_THEMES } from '#rules/cards.ts'
import { TOURNAMENT_GAMES } from '#rules/games.ts'
import { inLanguage } from './asked-language.ts'
import type { Calls } from './call.ts'
import { id, idOrSlug, oneOf } from './fields.ts'
import { gameProfile } from './game-profiles.ts'
import { savedDetails } from './profile-details.ts'
import { teamRole } from './profiles.ts'
import { sponsorList } from './sponsor-list.ts'
import { storedGroupName, storedStageName } from './stored-names.ts'
import { inTeam, team, teamLink } from './teams.ts'
import { tournamentBrief } from './tournaments.ts'

const game = z.enum(TOURNAMENT_GAMES)

const record = z
  .object({ wins: z.int(), draws: z.int(), losses: z.int() })
  .optional()
  .describe('Only head to head: its duels, with forfeits and walkovers and without byes')

const career = z
  .object({
    games: z.array(
      z.object({
        game: game.describe('A game that was played both as a battle royale and head to head has a row for each'),
        gameName: z.string().optional().describe("Of an organizer's own game"),
        tournaments: z.int(),
        matches: z.int(),
        wins: z.int().describe('Matches won'),
        titles: z.int().describe('Finished tournaments won'),
        kills: z.int().describe('Of the whole line-up, since results count them by entry'),
        record,
      }),
    ),
    latest: z.array(
      z.object({
        tournament: tournamentBrief,
        playedAs: z.string(),
        stage: storedStageName.describe('The last stage reached'),
        group: storedGroupName.nullable().describe('Null where the stage had one group, and once it is finished'),
        rank: z.int().describe('Its placement or, until the finish, its rank in its group'),
        outOf: z.int(),
        points: z.int().describe('Head to head, the duels won'),
        record,
      }),
    ),
  })
  .meta({ id: 'Career', description: 'Computed from the results posted here.' })

const look = { cardTheme: z.enum(CARD_THEMES), cardMode: z.enum(CARD_MODES) }
const text = z.string().nullable()

const teamPage = team.pick({ _id: true, teamName: true, tagline: true, description: true }).extend({
  ...team.pick({ teamForWhichGame: true, logoUrl: true, bannerUrl: true, numberOfMembers: true }).shape,
  ...look,
  players: z
    .array(z.object({ role: teamRole, assembleId: text, username: text, avatarUrl: text }))
    .describe('A player who hides their page has only a role'),
  career,
})

const ofPlayer = z.object({ assembleId: z.string().regex(/^\w{8}$/) })
const drawsCard = (whose: string) => ({
  summary: `The esports card of ${whose}, 1000 by 1400. As a link's preview it is 1200 by 630`,
  query: inLanguage.extend({ use: oneOf('use', ['card', 'preview']).default('card') }),
  produces: 'image/png',
})

export const careerCalls = {
  'GET /players/:assembleId': {
    summary: "A player's public page. A hidden one is found by its owner only",
    params: ofPlayer,
    data: z.object({
      _id: id('user'),
      assembleId: z.string(),
      username: text,
      avatarUrl: text,
      tagline: text,
      skillLevel: text,
      ...look,
      socialLinks: savedDetails.socialLinks,
      games: z.array(
        gameProfile.omit({ userId: true, gameId: true, uidLocked: true, riotId: true, competitiveTier: true }),
      ),
      teams: z.array(z.object({ _id: id('team'), teamName: z.string(), logoUrl: z.string(), game, role: teamRole })),
      career,
    }),
  },
  'GET /players/:assembleId/card.png': { ...drawsCard('a player'), params: ofPlayer },
  'GET /teams/:teamId': { summary: "A team's public page", params: inTeam, data: teamPage },
  'GET /teams/:teamId/card.png': { ...drawsCard('a team'), params: inTeam },
  'GET /organizations/:id': {
    summary: "An organization's public page, by id or slug",
    params: z.object({ id: idOrSlug }),
    data: z.object({
      _id: id('organization'),
      name: z.string(),
      slug: z.string(),
      bio: text,
      logoUrl: text,
      bannerUrl: text,
      colour: z.string(),
      sponsors: sponsorList,
      links: z.record(z.string(), z.string()),
      reopenedTournaments: z.int().describe('Tournaments with prizes that were reopened after their finish'),
      prizes: z.object({
        awarded: z.int().describe('To winners who have an account, and so can confirm'),
        confirmed: z.int(),
        confirmedAmount: z.int(),
        disputed: z.int().describe('Until the winner confirms'),
        abandoned: z.int().describe('Tournaments with prizes that were cancelled after a result'),
        unconfirmable: z.int().describe('To invited teams and deleted accounts'),
      }),
    }),
  },
  'GET /team-invitation': { summary: 'The team that an invite link leads to', query: teamLink, data: teamPage },
} satisfies Calls
