import { z } from 'zod'
import { PROFILE_GAMES } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import type { Calls } from './call.ts'
import { done, id, instant, line, nextCursor, oneOf, paging } from './fields.ts'
import { publicPlayer } from './profiles.ts'

export const POST_DAYS = 14
export const postInput = z.object({ note: line(msg('Note'), 200) })

const post = z.object({
  note: z.string(),
  postedAt: instant,
  player: publicPlayer.describe("The player who is looking, or the team's leader"),
  rank: z.string().nullable().describe("The player's own word for their rank in the game"),
  team: z.object({ _id: id('team'), teamName: z.string(), logoUrl: z.string(), numberOfMembers: z.int() }).nullable(),
})

const params = z.object({ game: oneOf('game', PROFILE_GAMES) })

export const squadBoardCalls = {
  'GET /boards/:game': {
    summary: 'Players who are looking for a squad, or teams that are recruiting, newest first',
    params,
    query: z.object({ kind: oneOf('kind', ['players', 'teams']), ...paging }),
    data: z.object({
      posts: z.array(post),
      own: z.string().nullable().describe("The caller's note, while it is on this board"),
      nextCursor,
    }),
  },
  'PUT /boards/:game/post': {
    summary: `Post for ${POST_DAYS} days: as a player without a team in the game, or as a leader for the team`,
    params,
    body: postInput,
    data: done,
  },
  'DELETE /boards/:game/post': { summary: "Take the caller's post down", params, data: done },
} satisfies Calls
