import { entryCaptain, getEntry } from '#hosting/entries/index.ts'
import { orStaff, staffOfPart } from '#hosting/tournaments/index.ts'
import type { Caller } from '#people/accounts/index.ts'
import { membershipsOf } from '#people/teams/index.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'

type InEntry = { params: { id: Id<'entry'> } }

const captain = entryCaptain('leader_only')

export const captainAndStaff = orStaff(captain, staffOfPart(getEntry))

export const claimantCaptainAndStaff: Access<Caller, InEntry & { params: { userId: Id<'user'> } }> = {
  ...captainAndStaff,
  name: `the claimant, ${captainAndStaff.name}`,
  async authorize(ctx, caller, input) {
    if (input.params.userId !== caller.userId) await captainAndStaff.authorize?.(ctx, caller, input)
  },
}

const team: Access<Caller, InEntry> = {
  ...captain,
  name: "the members of the entry's team",
  async authorize(ctx, caller, input) {
    const { teamId } = await getEntry(ctx.db, input.params.id)
    const memberships = await membershipsOf(ctx.db, caller.userId)
    if (!memberships.some((membership) => membership.teamId === teamId)) await captain.authorize?.(ctx, caller, input)
  },
}

export const teamAndStaff = orStaff(team, staffOfPart(getEntry))
