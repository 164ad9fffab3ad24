import { eq, getTableColumns, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Db } from '#platform/db/db.ts'
import { foundRow } from '#platform/db/rows.ts'
import { ADULT_AGE } from '#rules/ages.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser, updateUser, users } from '../accounts/index.ts'
import { gameProfilesOf, selectGames } from '../game-profiles/index.ts'
import { membershipsOf, requestsFor } from '../teams/index.ts'
import { profiles } from './tables.ts'

type Profile = typeof profiles.$inferSelect
export type ProfileChanges = Partial<Profile> & { fullName?: string }

const needsGuardian = ({ age, guardianConfirmedAt }: Pick<Profile, 'age' | 'guardianConfirmedAt'>) =>
  age !== null && age < ADULT_AGE && !guardianConfirmedAt

/** Those of the players who may not be in a paid entry yet. */
export async function lackingGuardian(db: Db, userIds: Id<'user'>[]): Promise<Id<'user'>[]> {
  const found = await db.select().from(profiles).where(inArray(profiles.userId, userIds))
  return found.filter(needsGuardian).map(({ userId }) => userId)
}

/** The account with its profile. A player has no row of the latter until they first save something. */
export async function getProfile(db: Db, who: Id<'user'> | { assembleId: string }) {
  const rows = await db
    .select({ ...getTableColumns(users), ...getTableColumns(profiles) })
    .from(users)
    .leftJoin(profiles, eq(profiles.userId, users.id))
    .where(typeof who === 'string' ? eq(users.id, who) : eq(users.assembleId, who.assembleId.toUpperCase()))
  const profile = foundRow(rows, 'player')
  return {
    ...profile,
    _id: profile.id,
    socialLinks: profile.socialLinks ?? {},
    cardTheme: profile.cardTheme ?? 'BLUE',
    cardMode: profile.cardMode ?? 'dark',
    pageHidden: profile.pageHidden ?? false,
    needsGuardian: needsGuardian(profile),
  }
}

/** A profile as its owner sees it. */
export async function presentProfile(db: Db, userId: Id<'user'>) {
  const [profile, games, memberships, invites, requests] = await Promise.all([
    getProfile(db, userId),
    gameProfilesOf(db, userId),
    membershipsOf(db, userId),
    requestsFor(db, userId, 'invite'),
    requestsFor(db, userId, 'request'),
  ])
  const chosen = [
    ...(profile.favouriteGames ?? []),
    ...games.filter(({ selected }) => selected).map(({ game }) => game),
  ]
  return {
    ...profile,
    hasPassword: profile.passwordHash !== null,
    favouriteGames: PROFILE_GAMES.filter((game) => chosen.includes(game)),
    teamInfo: memberships.map(({ teamId, game, role }) => ({ teamId, teamForWhichGame: game, teamRole: role })),
    teamInviteRequests: invites.map(({ teamId }) => teamId),
    teamJoinRequests: requests.map(({ teamId }) => teamId),
  }
}

export function updateProfile(db: Db, userId: Id<'user'>, { fullName, ...changes }: ProfileChanges): Promise<void> {
  return db.transact(async (tx) => {
    await lockUser(tx, userId)
    const saved = await getProfile(tx, userId)
    const { startingYear, endingYear } = { ...saved, ...changes }
    if (startingYear && endingYear && endingYear < startingYear) throw new Refusal('years_reversed').at('endingYear')
    if (fullName) await updateUser(tx, userId, { fullName })
    if (changes.favouriteGames) await selectGames(tx, userId, changes.favouriteGames)
    const row = { ...changes, userId, socialLinks: { ...saved.socialLinks, ...changes.socialLinks } }
    await tx.insert(profiles).values(row).onConflictDoUpdate({ target: profiles.userId, set: row })
  })
}
