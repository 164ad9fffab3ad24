import { username as usernameRule } from '#contract/accounts.ts'
import type { Tx } from '#platform/db/db.ts'
import { plainName } from '#rules/names.ts'
import { findUser, type User, updateUser, usernameColumns } from './queries.ts'
import { isReserved } from './reserved.ts'

// An account that came in by a code was asked for no username. It takes its in-game name, so that its team sees who
// it is. That is not a change, so its owner can choose another at once.

const usernamesAfter = ({ assembleId }: User, inGameName: string) => [inGameName, `${inGameName}-${assembleId}`]

/** Needs the player's lock. Leaves the account without one if its in-game name cannot be a username. */
export async function nameAfterPlayer(tx: Tx, user: User, inGameName: string): Promise<void> {
  if (user.username || isReserved(inGameName)) return
  for (const username of usernamesAfter(user, inGameName)) {
    if (!usernameRule.safeParse(username).success) return
    if (!(await reserveUsername(tx, username))) continue
    if (await findUser(tx, username)) continue
    await updateUser(tx, user.id, usernameColumns(username))
    return
  }
}

/** False while another player is taking it. Failing on the unique key would cost one of the two their entry. */
async function reserveUsername(tx: Tx, username: string): Promise<boolean> {
  const { rows } = await tx.executeSql('select pg_try_advisory_xact_lock(hashtext($1)) as got', [plainName(username)])
  return (rows as { got: boolean }[]).some(({ got }) => got)
}

/** Takes such a username back, where the in-game name was someone else's. */
export async function unnameAfterPlayer(tx: Tx, user: User, inGameName: string): Promise<void> {
  const wasChosen = user.passwordHash !== null || user.usernameChangedAt !== null
  if (wasChosen || !usernamesAfter(user, inGameName).includes(user.username ?? '')) return
  await updateUser(tx, user.id, { username: null, usernameKey: null, searchName: '' })
}
