import { and, between, desc, eq, gt, isNotNull, isNull, notExists, type SQL, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { POST_DAYS } from '#contract/squad-board.ts'
import { type Context, secondsAfter } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { type Paging, pageOf } from '#platform/db/rows.ts'
import { throttle } from '#platform/throttle/throttle.ts'
import { type ProfileGame, TEAM_CAPACITY } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser, notSuspended, publicPlayer, users } from '../accounts/index.ts'
import { gameProfiles } from '../game-profiles/index.ts'
import { lockAsLeader, membershipsOf, teamMembers, teams } from '../teams/index.ts'
import { boardPosts } from './tables.ts'

/** Posting again moves a post to the top. */
const POSTS = { name: 'board-posts', most: 10, seconds: 3600 }

/** Takes down what the player has on a game's board, and gives the team that they post for, if they have one. */
async function takeDown(tx: Tx, userId: Id<'user'>, game: ProfileGame) {
  await lockUser(tx, userId)
  await tx.delete(boardPosts).where(and(eq(boardPosts.userId, userId), eq(boardPosts.game, game)))
  const memberships = await membershipsOf(tx, userId)
  const membership = memberships.find((team) => team.game === game)
  const team = membership && (await lockAsLeader(tx, { teamId: membership.teamId, leaderId: userId }))
  if (team) await tx.delete(boardPosts).where(eq(boardPosts.teamId, team.id))
  return team
}

export function postToBoard(ctx: Context, userId: Id<'user'>, game: ProfileGame, note: string): Promise<void> {
  return ctx.db.transact(async (tx) => {
    await throttle(tx, POSTS, userId, ctx.clock())
    const team = await takeDown(tx, userId, game)
    if (team?.members.length === TEAM_CAPACITY) throw new Refusal('team_full')
    await tx
      .insert(boardPosts)
      .values({ game, note, postedAt: ctx.clock(), ...(team ? { teamId: team.id } : { userId }) })
  })
}

export async function removePost({ db }: Context, userId: Id<'user'>, game: ProfileGame): Promise<void> {
  await db.transact((tx) => takeDown(tx, userId, game))
}

type Board = Paging & { game: ProfileGame; kind: 'players' | 'teams' }

/**
 * A player's post shows while they have no team in the game, and a team's while it has a free place. Neither does while
 * the player, or the team's leader, is suspended.
 */
export async function readBoard(
  { db, clock }: Context,
  viewerId: Id<'user'>,
  { game, kind, limit, cursor = 0 }: Board,
) {
  const size = db.$count(teamMembers, eq(teamMembers.teamId, boardPosts.teamId))
  const ownTeam = db
    .select()
    .from(teamMembers)
    .where(and(eq(teamMembers.userId, boardPosts.userId), eq(teamMembers.game, game)))
  const leader = db
    .select({ id: teamMembers.userId })
    .from(teamMembers)
    .where(and(eq(teamMembers.teamId, boardPosts.teamId), eq(teamMembers.role, 'teamLeader')))
  const shown = and(
    eq(boardPosts.game, game),
    gt(boardPosts.postedAt, secondsAfter(clock(), -POST_DAYS * 86_400)),
    kind === 'teams'
      ? and(isNotNull(boardPosts.teamId), between(size, 1, TEAM_CAPACITY - 1))
      : and(isNull(boardPosts.teamId), notExists(ownTeam)),
  )
  const posts = (also?: SQL) =>
    db
      .select({
        note: boardPosts.note,
        postedAt: boardPosts.postedAt,
        player: publicPlayer,
        rank: gameProfiles.rank,
        size,
        team: { _id: teams.id, teamName: teams.name, logoUrl: teams.logoUrl },
      })
      .from(boardPosts)
      .innerJoin(users, eq(users.id, kind === 'teams' ? sql`(${leader})` : boardPosts.userId))
      .leftJoin(teams, eq(teams.id, boardPosts.teamId))
      .leftJoin(gameProfiles, and(eq(gameProfiles.userId, users.id), eq(gameProfiles.game, game)))
      .where(and(shown, notSuspended, also))

  const found = await posts()
    .orderBy(desc(boardPosts.postedAt), users.id)
    .limit(limit + 1)
    .offset(cursor)
  const { rows, nextCursor } = pageOf(found, limit, () => cursor + limit)
  const [own] = await posts(eq(users.id, viewerId))
  return {
    posts: rows.map(({ team, size, ...row }) => ({ ...row, team: team && { ...team, numberOfMembers: size } })),
    own: own?.note ?? null,
    nextCursor,
  }
}

export function postsOf(db: Db, userId: Id<'user'>) {
  return db.select().from(boardPosts).where(eq(boardPosts.userId, userId))
}
