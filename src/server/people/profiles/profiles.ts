import { eq, getTableColumns, inArray, type SQLWrapper, sql } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { faultOf } from '#contract/faults.ts'
import { newEndingYear } from '#contract/profile-details.ts'
import { Refusal } from '#contract/refusals.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { prepared } from '#platform/db/prepared.ts'
import { foundRow } from '#platform/db/rows.ts'
import { isMinor } from '#rules/ages.ts'
import { PROFILE_GAMES } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { lockUser, updateUser, users } from '../accounts/index.ts'
import { type GameProfile, gameProfiles, selectGames } from '../game-profiles/index.ts'
import { unreadCount } from '../notifications/index.ts'
import { requestsFor, teamMembers } from '../teams/index.ts'
import { minorUntilAfter } from './minors.ts'
import { profiles } from './tables.ts'

type Profile = typeof profiles.$inferSelect
export type ProfileChanges = Partial<Profile> & { fullName?: string }

const needsGuardian = (profile: Pick<Profile, 'age' | 'minorUntil' | 'guardianConfirmedAt'>) =>
  isMinor(profile) && !profile.guardianConfirmedAt

/** Those of the players who may not be in a paid entry yet. */
export async function lackingGuardian(db: Db, userIds: Id<'user'>[]): Promise<Id<'user'>[]> {
  const found = await db.select().from(profiles).where(inArray(profiles.userId, userIds))
  return found.filter(needsGuardian).map(({ userId }) => userId)
}

const profileColumns = { ...getTableColumns(users), ...getTableColumns(profiles) }

type Unsaved = { [Column in keyof Profile]: Profile[Column] | null }

/** A player has no row of `profiles` until they first save something. */
function withDefaults<Row extends Unsaved & { id: Id<'user'> }>(profile: Row) {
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

/** The account with its profile. */
export async function getProfile(db: Db, who: Id<'user'> | { assembleId: string }) {
  const rows = await db
    .select(profileColumns)
    .from(users)
    .leftJoin(profiles, eq(profiles.userId, users.id))
    .where(typeof who === 'string' ? eq(users.id, who) : eq(users.assembleId, who.assembleId.toUpperCase()))
  return withDefaults(foundRow(rows, 'player'))
}

const asList = <Item>(oneColumn: SQLWrapper) => sql<Item[]>`to_json(array(${oneColumn}))`

/** Every page opens with it, so it is one query. */
const readOwnProfile = prepared('own profile', (db) => {
  const userId = sql.placeholder('userId')
  const ownGames = db
    .select({ game: sql`json_build_object('game', ${gameProfiles.game}, 'selected', ${gameProfiles.selected})` })
    .from(gameProfiles)
    .where(eq(gameProfiles.userId, userId))
  const { teamId, game, role } = teamMembers
  const ownTeams = db
    .select({ team: sql`json_build_object('teamId', ${teamId}, 'teamForWhichGame', ${game}, 'teamRole', ${role})` })
    .from(teamMembers)
    .where(eq(teamMembers.userId, userId))
    .orderBy(teamMembers.joinedAt, teamMembers.game)
  return db
    .select({
      ...profileColumns,
      games: asList<Pick<GameProfile, 'game' | 'selected'>>(ownGames),
      teamInfo: asList<Parsed<'GET /user'>['teamInfo'][number]>(ownTeams),
      teamInviteRequests: asList<Id<'team'>>(requestsFor(db, userId, 'invite')),
      teamJoinRequests: asList<Id<'team'>>(requestsFor(db, userId, 'request')),
      unread: unreadCount(userId),
    })
    .from(users)
    .leftJoin(profiles, eq(profiles.userId, users.id))
    .where(eq(users.id, userId))
})

/** A profile as its owner sees it. */
export async function presentProfile(db: Db, userId: Id<'user'>) {
  const rows = await readOwnProfile(db, { userId })
  const { games, ...profile } = withDefaults(foundRow(rows, 'player'))
  const chosen = [
    ...(profile.favouriteGames ?? []),
    ...games.filter(({ selected }) => selected).map(({ game }) => game),
  ]
  return {
    ...profile,
    hasPassword: profile.passwordHash !== null,
    hasGameProfile: games.length > 0,
    favouriteGames: PROFILE_GAMES.filter((game) => chosen.includes(game)),
  }
}

export function updateProfile(db: Db, userId: Id<'user'>, { fullName, ...changes }: ProfileChanges): Promise<void> {
  return db.transact(async (tx) => {
    await lockUser(tx, userId)
    const saved = await getProfile(tx, userId)
    const { startingYear, endingYear } = { ...saved, ...changes }
    if (startingYear && endingYear && endingYear < startingYear) throw new Refusal('years_reversed').at('endingYear')
    const [yearFault] = endingYear === saved.endingYear ? [] : (newEndingYear.safeParse(endingYear).error?.issues ?? [])
    if (yearFault) throw new Refusal('invalid_input', { fault: faultOf(yearFault) }).at('endingYear')
    if (fullName) await updateUser(tx, userId, { fullName })
    if (changes.favouriteGames) await selectGames(tx, userId, changes.favouriteGames)
    const row = { ...changes, userId, socialLinks: { ...saved.socialLinks, ...changes.socialLinks } }
    await tx.insert(profiles).values(row).onConflictDoUpdate({ target: profiles.userId, set: row })
  })
}

/** What players save about themselves. */
export function saveOwnDetails({ db, clock }: Context, userId: Id<'user'>, changes: ProfileChanges): Promise<void> {
  const { age } = changes
  if (age === undefined) return updateProfile(db, userId, changes)
  return db.transact(async (tx) => {
    await lockUser(tx, userId)
    const saved = await getProfile(tx, userId)
    await updateProfile(tx, userId, { ...changes, minorUntil: minorUntilAfter(saved, age, clock()) })
  })
}
