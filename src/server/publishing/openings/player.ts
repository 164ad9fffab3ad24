import type { FirstAnswer } from '#contract/site.ts'
import { presentProfile } from '#people/profiles/index.ts'
import { teamsSeenBy } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Id } from '#rules/ids.ts'
import { answer } from './answer.ts'

/** What the top bar of every page shows. */
export async function readPlayer({ db }: Context, userId: Id<'user'>) {
  const me = await presentProfile(db, userId)
  const answers = [answer('GET /user', {}, me), answer('GET /notifications/unread', {}, { unread: me.unread })]
  return { me, answers }
}

export async function teamAnswers(ctx: Context, userId: Id<'user'>, teamIds: Id<'team'>[]): Promise<FirstAnswer[]> {
  const teams = await teamsSeenBy(ctx, userId, teamIds)
  return teams.map((team) => answer('GET /team/get-team', { query: { teamId: team._id } }, team))
}
