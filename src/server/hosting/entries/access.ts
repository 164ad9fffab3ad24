import { and, eq } from 'drizzle-orm'
import { notFound } from '#contract/not-found.ts'
import { Refusal } from '#contract/refusals.ts'
import { type Caller, signedIn } from '#people/accounts/index.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { orStaff, staffOfPart } from '../tournaments/index.ts'
import { getEntry, involvesPlayerOrTeam, leaderIdOf } from './queries.ts'
import { entries } from './tables.ts'

const itsPlayers: Access<Caller, { params: { id: Id<'entry'> } }> = {
  ...signedIn,
  name: "the entry's players",
  async authorize({ db }, { userId }, { params }) {
    const own = await db.$count(entries, and(eq(entries.id, params.id), involvesPlayerOrTeam(db, userId)))
    if (own === 0) throw notFound('entry of yours')
  },
}

export const playersAndStaff = orStaff(itsPlayers, staffOfPart(getEntry))

/** Whoever leads the entry's team now, or its solo player. Anyone else gets `refusal`. */
export function entryCaptain(
  refusal: 'leader_only' | 'pass_for_captain',
): Access<Caller, { params: { id: Id<'entry'> } }> {
  return {
    ...signedIn,
    name: "the entry's captain",
    async authorize({ db }, { userId }, { params }) {
      const entry = await getEntry(db, params.id)
      const captainId = await leaderIdOf(db, entry)
      if (captainId !== userId) throw new Refusal(refusal)
    },
  }
}
