import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import type { Words } from '#rules/messages.ts'
import { loungePath } from '#rules/paths.ts'
import { type News, notify } from '../notifications/index.ts'
import type { Team } from './queries.ts'

/** Notifies the players in `to`, by default of the kind `team` and with a link to the Team Lounge. */
export function notifyAboutTeam(
  ctx: Context,
  tx: Tx,
  team: Team,
  to: Id<'user'>[],
  news: Partial<News> & { text: Words },
) {
  return notify(ctx, tx, to, { kind: 'team', path: loungePath(team.game), ...news })
}

/** Has the open pages of the members, and of `others`, load the team again. */
export function invalidateTeamPages(ctx: Context, tx: Tx, team: Team, ...others: Id<'user'>[]): Promise<void> {
  return ctx.events.publish(tx, 'team', [...team.memberIds, ...others])
}

export const membersExcept = (team: Team, ...left: Id<'user'>[]) => team.memberIds.filter((id) => !left.includes(id))
