import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { type Caller, signedIn } from '../accounts/index.ts'
import { getTeam, requireLeader } from './queries.ts'

export function leaderOf<Input>(
  teamOf: (input: Input, db: Db) => Id<'team'> | Promise<Id<'team'>>,
): Access<Caller, Input> {
  return {
    ...signedIn,
    name: "the team's leader",
    async authorize({ db }, caller, input) {
      const teamId = await teamOf(input, db)
      const team = await getTeam(db, teamId)
      requireLeader(team, caller.userId)
    },
  }
}

export const leaderInPath = leaderOf(({ params }: { params: { teamId: Id<'team'> } }) => params.teamId)

/** An id that a call may carry in its query or in its body. */
export function idFromQueryOrBody<Ids, Name extends keyof Ids & string>(
  { query, body }: { query: Ids; body: Ids },
  name: Name,
) {
  const id = query[name] ?? body[name]
  if (!id) throw new Refusal('invalid_input', { fault: msg('{label} is required', { label: name }) }).at(name)
  return id
}
