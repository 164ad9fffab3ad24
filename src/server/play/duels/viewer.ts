import { and, eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { entries, findByToken, lineups } from '#hosting/entries/index.ts'
import { teamMembers } from '#people/teams/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { SIDES, type Side } from '#rules/duels/duel.ts'
import type { Id } from '#rules/ids.ts'
import { knownEntryIds, type StoredDuel } from '../brackets/index.ts'
import { groups, reachOf, requireReach } from '../groups/index.ts'

/** Who makes a call: an account, the holder of a pass, both, or a visitor. */
export interface Asker {
  userId?: Id<'user'>
  token?: string
}

export interface Viewer {
  userId: Id<'user'> | null
  side: Side | null
  isCaptain: boolean
  isStaff: boolean
}

const NO_SIDE = { side: null, isCaptain: false }
const sideOf = (duel: StoredDuel, entryId: Id<'entry'>) => SIDES.find((side) => duel.entryIds[side] === entryId) ?? null

/** An invited team has no captain but the holder of its pass. Another team's pass is for its players. */
async function sideByPass(ctx: Context, db: Db, duel: StoredDuel, token: string) {
  const entry = await findByToken(ctx, db, 'pass', token)
  if (!entry?.hasPass) throw new Refusal('pass_unknown')
  const side = entry.status === 'confirmed' ? sideOf(duel, entry.id) : null
  return side === null ? NO_SIDE : { side, isCaptain: entry.registeredBy === null }
}

/** The captain need not be in the line-up, and a team-mate who is not is like anyone. */
async function sideByAccount(db: Db, duel: StoredDuel, userId: Id<'user'>) {
  const sides = await db
    .select({
      id: entries.id,
      teamId: entries.teamId,
      registeredBy: entries.registeredBy,
      role: teamMembers.role,
      playerId: lineups.userId,
    })
    .from(entries)
    .leftJoin(teamMembers, and(eq(teamMembers.teamId, entries.teamId), eq(teamMembers.userId, userId)))
    .leftJoin(lineups, and(eq(lineups.entryId, entries.id), eq(lineups.userId, userId)))
    .where(and(inArray(entries.id, knownEntryIds(duel)), eq(entries.status, 'confirmed')))
  const led = sides.find(({ teamId, role, registeredBy }) => (teamId ? role === 'teamLeader' : registeredBy === userId))
  const own = led ?? sides.find(({ playerId }) => playerId)
  return own ? { side: sideOf(duel, own.id), isCaptain: own === led } : NO_SIDE
}

/** A referee does not judge a duel that they play. An admin can do anything in the tournament anyway. */
async function isStaffOf(db: Db, duel: StoredDuel, userId: Id<'user'>, playsIt: boolean): Promise<boolean> {
  const reach = await reachOf(db, duel, userId)
  if (reach.role !== 'referee') return reach.role !== undefined
  if (playsIt) return false
  const reached = await db.$count(groups, and(eq(groups.id, duel.groupId), reach.groups))
  return reached > 0
}

/** Staff who open a side's pass are that side, as they would be on the team's own phone. */
export async function viewerOf(ctx: Context, db: Db, duel: StoredDuel, { userId, token }: Asker): Promise<Viewer> {
  const byPass = token ? await sideByPass(ctx, db, duel, token) : NO_SIDE
  const byAccount = userId ? await sideByAccount(db, duel, userId) : NO_SIDE
  const goesByPass = byPass.side !== null && !(byAccount.isCaptain && byAccount.side === byPass.side)
  const isStaff = userId && !goesByPass ? await isStaffOf(db, duel, userId, byAccount.side !== null) : false
  const side = goesByPass ? byPass : byAccount
  return { ...side, isStaff, userId: userId ?? null }
}

export const takesPart = ({ side, isStaff }: Viewer) => isStaff || side !== null

/** The viewer, who must be on a side or of the staff that reach the duel. */
export async function participantIn(ctx: Context, db: Db, duel: StoredDuel, asker: Asker): Promise<Viewer> {
  if (!asker.userId && !asker.token) throw new Refusal('sign_in_required')
  const viewer = await viewerOf(ctx, db, duel, asker)
  if (takesPart(viewer)) return viewer
  const reach = asker.userId ? await reachOf(db, duel, asker.userId) : undefined
  if (reach?.role) await requireReach(db, reach, [duel.groupId])
  throw new Refusal('sides_only')
}

export function requireStaff(viewer: Viewer): void {
  if (!viewer.isStaff) throw new Refusal('own_duel')
}

/** Gives the captain's side. */
export function requireCaptain(viewer: Viewer): Side {
  if (viewer.side === null || !viewer.isCaptain) throw new Refusal('duel_captain_only')
  return viewer.side
}
