import { and, desc, eq, getTableColumns, inArray, isNotNull } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import { recheckKeys } from '#hosting/organizations/index.ts'
import { findUser, lockUser, revokeAccess, searchPlayers, updateUser, users } from '#people/accounts/index.ts'
import { gameProfiles } from '#people/game-profiles/index.ts'
import { notify } from '#people/notifications/index.ts'
import { getProfile, profiles, updateProfile } from '#people/profiles/index.ts'
import { SetupError } from '#platform/config.ts'
import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { isUnderAge } from '#rules/ages.ts'
import { GAMES, type ProfileGame } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { gameFormPath } from '#rules/paths.ts'
import { logAsOperator } from './log.ts'

async function idsMatching(db: Db, search: string): Promise<Id<'user'>[]> {
  const exact = await findUser(db, search)
  if (exact) return [exact.id]
  const players = await searchPlayers(db, search.slice(0, 60), { withSuspended: true })
  return players.map(({ _id }) => _id)
}

export async function findAccounts(db: Db, search?: string) {
  const which = search ? inArray(users.id, await idsMatching(db, search)) : isNotNull(users.suspendedBecause)
  const found = await db
    .select({ ...getTableColumns(users), age: profiles.age, minorUntil: profiles.minorUntil })
    .from(users)
    .leftJoin(profiles, eq(profiles.userId, users.id))
    .where(which)
    .orderBy(desc(users.createdAt))
    .limit(100)
  const userIds = found.map(({ id }) => id)
  const games = await db
    .select()
    .from(gameProfiles)
    .where(inArray(gameProfiles.userId, userIds))
    .orderBy(gameProfiles.game)
  const uids = groupBy(games, ({ userId }) => userId)
  return found.map((user) => ({ ...user, _id: user.id, uids: uids.get(user.id) ?? [] }))
}

export function grantOperator(ctx: Context, email: string) {
  return logAsOperator(ctx, null, async (tx) => {
    const user = await findUser(tx, email)
    if (!user) throw new SetupError(`No account has the email ${email}. Register it on the site first`)
    await updateUser(tx, user.id, { isOperator: true, suspendedBecause: null })
    return msg('Made account {assembleId} an operator', { assembleId: user.assembleId })
  })
}

/** Each call reads the role, so it ends at once. The notification has the account's open pages load again. */
export function revokeOperator(ctx: Context, email: string) {
  return logAsOperator(ctx, null, async (tx) => {
    const user = await findUser(tx, email)
    if (!user) throw new SetupError(`No account has the email ${email}`)
    if (!user.isOperator) throw new SetupError(`The account of ${email} is not an operator`)
    await updateUser(tx, user.id, { isOperator: false })
    await notify(ctx, tx, [user.id], {
      kind: 'site',
      text: msg('You are no longer an operator of this site'),
      path: '/',
    })
    return msg("Took the operator's role from account {assembleId}", { assembleId: user.assembleId })
  })
}

/** Its entries and its teams stay as they are. The API keys that it made are paused. */
export async function suspendAccount(ctx: Context, tx: Tx, id: Id<'user'>, reason: string): Promise<Words> {
  const user = await updateUser(tx, id, { suspendedBecause: reason })
  if (user.isOperator) throw new Refusal('operator_stays')
  await revokeAccess(tx, user)
  await recheckKeys(ctx, tx)
  return msg('Suspended account {assembleId}: {reason}', { assembleId: user.assembleId, reason })
}

export async function reinstateAccount(tx: Tx, id: Id<'user'>): Promise<Words> {
  const user = await updateUser(tx, id, { suspendedBecause: null })
  return msg('Reinstated account {assembleId}', { assembleId: user.assembleId })
}

/** For a typing mistake, or a birthday that came before the day which the first age made sure of. */
export async function acceptAsAdult(ctx: Context, tx: Tx, id: Id<'user'>): Promise<Words> {
  const { assembleId } = await lockUser(tx, id)
  const { age } = await getProfile(tx, id)
  if (isUnderAge(age)) throw new Refusal('still_under_age')
  await updateProfile(tx, id, { minorUntil: null })
  const text = msg('Your age is corrected. You need no guardian to enter paid tournaments')
  await notify(ctx, tx, [id], { kind: 'site', text, path: '/HomePage' })
  return msg('Accepted account {assembleId} as an adult', { assembleId })
}

export async function unlockUid(ctx: Context, tx: Tx, id: Id<'user'>, game: ProfileGame): Promise<Words> {
  const { assembleId } = await lockUser(tx, id)
  const { idLabel } = GAMES[game]
  const theirs = and(eq(gameProfiles.userId, id), eq(gameProfiles.game, game))
  const [unlocked] = await tx.update(gameProfiles).set({ uidLocked: false }).where(theirs).returning()
  if (!unlocked) throw new Refusal('not_found', { sentence: msg('We could not find that {idLabel}', { idLabel }) })
  const text = msg('Your {idLabel} is unlocked. You can change it once', { idLabel })
  await notify(ctx, tx, [id], { kind: 'site', text, path: gameFormPath(game) })
  return msg('Unlocked the {idLabel} of account {assembleId}', { idLabel, assembleId })
}
