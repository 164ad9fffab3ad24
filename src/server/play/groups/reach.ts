import { type AnyColumn, and, eq, exists, inArray, isNotNull, ne, notExists, or, type SQL, sql } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { apiKeys, roleField, type roleIn, staff } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import { type Caller, signedInOrKey } from '#people/accounts/index.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import type { Access } from '#platform/http/access.ts'
import type { Id } from '#rules/ids.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { groupReferees, groups } from './tables.ts'

// Which groups a member of the staff reaches. The owner and the admins reach all. So does a referee, until a stage is
// shared out: from then on they reach only their own groups of it. An API key can be given no groups, and reaches all.

type OfTournament = { tournamentId: Id<'tournament'> }

async function roleAt(db: Db, { tournamentId }: OfTournament, userId: Id<'user'>) {
  const found = await db
    .select({ role: roleField(tournaments.organizationId, userId) })
    .from(tournaments)
    .where(eq(tournaments.id, tournamentId))
  return foundRow(found, 'tournament').role ?? undefined
}

/** A condition on `groups`: those that have been given to this person. */
export const givenTo = (userId: Id<'user'> | AnyColumn): SQL =>
  sql`${groups.id} in (select ${groupReferees.groupId} from ${groupReferees} where ${eq(groupReferees.userId, userId)})`

const stageIsShared = sql`exists (select from ${groupReferees} where ${eq(groupReferees.stageId, groups.stageId)})`

const reachedByReferee = (userId: Id<'user'> | AnyColumn) => sql`(${givenTo(userId)} or not ${stageIsShared})`

/** A condition on `groups`, in a query that has joined this person's row of `staff`. */
export const reachedByStaff = (userId: Id<'user'>) => or(ne(staff.role, 'referee'), reachedByReferee(userId))

export interface Reach {
  role: Awaited<ReturnType<typeof roleIn>>
  /** A condition on `groups`. */
  groups: SQL
  /** The same, for another table's column of group ids. */
  covers(groupId: AnyColumn): SQL
}

/** Someone who is not on the staff reaches nothing. */
export async function reachOf(db: Db, within: OfTournament, userId: Id<'user'>): Promise<Reach> {
  const role = await roleAt(db, within, userId)
  if (role !== 'referee') {
    const allOrNone = role ? sql`true` : sql`false`
    return { role, groups: allOrNone, covers: () => allOrNone }
  }
  const isKey = sql`exists (select from ${apiKeys} where ${eq(apiKeys.userId, userId)})`
  const reached = sql`(${reachedByReferee(userId)} or ${isKey})`
  const ids = db
    .select({ id: groups.id })
    .from(groups)
    .where(and(eq(groups.tournamentId, within.tournamentId), reached))
  return { role, groups: reached, covers: (groupId) => inArray(groupId, ids) }
}

/** Staff who reach the group that the call is about. */
export function staffOfLobby<Input>(
  lobbyOf: (input: Input, db: Db) => Promise<OfTournament & { groupId: Id<'group'> }>,
): Access<Caller, Input> {
  return {
    ...signedInOrKey,
    name: "the organization's staff, and of its referees those who reach the group",
    async authorize({ db }, { userId }, input) {
      const lobby = await lobbyOf(input, db)
      const reach = await reachOf(db, lobby, userId)
      await requireReach(db, reach, [lobby.groupId])
    },
  }
}

/** For what a referee may do only in lobbies that they have been given. The action then asks `groupsAimedAt`. */
export function adminsAndLobbyHolders<Input>(
  tournamentOf: (input: Input, db: Db) => Promise<OfTournament>,
): Access<Caller, Input> {
  return {
    ...signedInOrKey,
    name: "the organization's owner and admins, and a referee in their own lobbies",
    async authorize({ db }, { userId }, input) {
      const within = await tournamentOf(input, db)
      const role = await roleAt(db, within, userId)
      if (!role) throw new Refusal('staff_only')
      if (role !== 'referee') return
      const own = await db.$count(groups, and(eq(groups.tournamentId, within.tournamentId), givenTo(userId)))
      if (own === 0) throw new Refusal('not_for_referees')
    },
  }
}

export async function requireReach(db: Db, reach: Reach, groupIds: Id<'group'>[]): Promise<void> {
  if (!reach.role) throw new Refusal('staff_only')
  if (reach.role !== 'referee') return
  const [foreign] = await db
    .select({ name: groups.name })
    .from(groups)
    .where(and(inArray(groups.id, groupIds), sql`not ${reach.groups}`))
    .limit(1)
  if (foreign) throw new Refusal('not_your_lobby', { group: shownGroupName(foreign.name) })
}

/** Who is told about a group, and sees its rooms: the owner, the admins, and the referees who reach it. */
export async function staffOfGroup(
  db: Db,
  organizationId: Id<'organization'>,
  groupId: Id<'group'>,
): Promise<Id<'user'>[]> {
  const reachesGroup = db
    .select({ id: groups.id })
    .from(groups)
    .where(and(eq(groups.id, groupId), reachedByReferee(staff.userId)))
  const members = await db
    .select({ userId: staff.userId })
    .from(staff)
    .where(and(eq(staff.organizationId, organizationId), or(ne(staff.role, 'referee'), exists(reachesGroup))))
  return members.map(({ userId }) => userId)
}

/** Who has been given any of these groups, but for the one who is acting. `which` is a condition on `groups`. */
export async function lobbyHolders(db: Db, which: SQL, actorId?: Id<'user'>): Promise<Id<'user'>[]> {
  const holders = await db
    .selectDistinct({ userId: groupReferees.userId })
    .from(groupReferees)
    .innerJoin(groups, eq(groups.id, groupReferees.groupId))
    .where(which)
  return holders.flatMap(({ userId }) => (userId && userId !== actorId ? [userId] : []))
}

/** Whether every referee reaches this stage, though another of the tournament was shared out. */
export async function awaitsSharing(db: Db, stage: OfTournament & { id: Id<'stage'> }): Promise<boolean> {
  const shared = await db
    .selectDistinct({ stageId: groupReferees.stageId })
    .from(groupReferees)
    .innerJoin(groups, eq(groups.id, groupReferees.groupId))
    .where(eq(groups.tournamentId, stage.tournamentId))
  return shared.length > 0 && !shared.some(({ stageId }) => stageId === stage.id)
}

/** The groups of a shared stage that have been given to nobody, or to someone who has left. */
export async function unrefereedGroupIds(db: Db, stageId: Id<'stage'>): Promise<Set<Id<'group'>>> {
  const itsReferees = db
    .select({ userId: groupReferees.userId })
    .from(groupReferees)
    .where(and(eq(groupReferees.groupId, groups.id), isNotNull(groupReferees.userId)))
  const rows = await db
    .select({ id: groups.id })
    .from(groups)
    .where(and(eq(groups.stageId, stageId), stageIsShared, notExists(itsReferees)))
  return new Set(rows.map(({ id }) => id))
}

/** What a delay or an announcement is aimed at, within a stage. */
export interface Aim {
  groupId?: Id<'group'>
  ownLobbies?: boolean
}

/**
 * The groups that a delay or an announcement is for, or undefined for the whole stage. A referee may do either only in
 * lobbies that they have been given, so for them the whole stage is those.
 */
export async function groupsAimedAt(
  db: Db,
  stage: OfTournament & { id: Id<'stage'> },
  userId: Id<'user'>,
  { groupId, ownLobbies }: Aim,
) {
  const isReferee = (await roleAt(db, stage, userId)) === 'referee'
  if (!groupId && !ownLobbies && !isReferee) return undefined
  const ofStage = eq(groups.stageId, stage.id)
  const onlyOwn = isReferee || ownLobbies
  const open = await db
    .select()
    .from(groups)
    .where(and(ofStage, onlyOwn ? givenTo(userId) : undefined))
    .orderBy(groups.position)
  if (onlyOwn && open.length === 0) throw new Refusal(isReferee ? 'not_for_referees' : 'no_own_lobbies')
  if (!groupId) return open

  const [named] = await db
    .select()
    .from(groups)
    .where(and(ofStage, eq(groups.id, groupId)))
  if (named && !open.some(({ id }) => id === groupId))
    throw new Refusal('not_your_lobby', { group: shownGroupName(named.name) })
  return named ? [named] : []
}
