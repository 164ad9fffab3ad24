import type { FirstAnswer } from '#contract/site.ts'
import { entriesOf, presentOwn } from '#hosting/entries/index.ts'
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

export type OwnEntry = Awaited<ReturnType<typeof readEntries>>['own'][number]

/** A page of the player's entries, as the call lists them and, in `own`, beside their rows. */
export async function readEntries(ctx: Context, userId: Id<'user'>, filter: Parameters<typeof entriesOf>[2]) {
  const { rows, nextCursor } = await entriesOf(ctx.db, userId, filter, ctx.clock())
  const entries = await presentOwn(ctx, rows)
  const own = rows.map((row, index) => {
    const { lineup = [], players = [] } = entries[index] ?? {}
    return { ...row, status: row.entry.status, lineup, players }
  })
  return { own, listed: { entries, nextCursor } }
}
