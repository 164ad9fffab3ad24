import { and, eq, sql } from 'drizzle-orm'
import { lineups, soloEntriesOf } from '#hosting/entries/index.ts'
import { findUser, lockUser, type User, updateUser, usernameColumns, users } from '#people/accounts/index.ts'
import { gameProfiles, gameProfilesOf } from '#people/game-profiles/index.ts'
import { getProfile, profiles } from '#people/profiles/index.ts'
import { boardPosts } from '#people/squad-board/index.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { neutralName } from '#rules/moderation.ts'
import { playerPath } from '#rules/paths.ts'
import { entryFields, lineupFields } from './entry-fields.ts'
import { postFields } from './post-fields.ts'
import type { Field, SubjectSource } from './subject.ts'

/** It does not count as a change, so the player can choose another at once. */
async function replaceUsername(tx: Tx, id: Id<'user'>, neutral: string): Promise<void> {
  let username = neutral
  for (let number = 2; await findUser(tx, username); number++) username = `${neutral} (${number})`
  await updateUser(tx, id, { ...usernameColumns(username), usernameChangedAt: null })
}

function accountFields({ id, username, fullName, avatarUrl }: User, neutral: string): Field[] {
  const save = (changes: Partial<User>) => (_ctx: unknown, tx: Tx) => updateUser(tx, id, changes)
  return [
    { part: 'name', label: msg('username'), value: username, remove: (_ctx, tx) => replaceUsername(tx, id, neutral) },
    { part: 'name', label: msg('full name'), value: fullName, remove: save({ fullName: neutral }) },
    { part: 'picture', label: msg('profile picture'), value: avatarUrl, remove: save({ avatarUrl: null }) },
  ]
}

async function profileFields(db: Db, id: Id<'user'>): Promise<Field[]> {
  const { tagline, socialLinks } = await getProfile(db, id)
  const theirs = eq(profiles.userId, id)
  const links = Object.entries(socialLinks).map(([site, url]): Field => {
    const others = sql`${profiles.socialLinks} - ${site}::text`
    const remove: Field['remove'] = (_ctx, tx) => tx.update(profiles).set({ socialLinks: others }).where(theirs)
    return { part: 'text', label: msg('link'), value: url, remove }
  })
  const clearTagline: Field['remove'] = (_ctx, tx) => tx.update(profiles).set({ tagline: null }).where(theirs)
  return [{ part: 'text', label: msg('tagline'), value: tagline, remove: clearTagline }, ...links]
}

async function gameFields(db: Db, id: Id<'user'>, neutral: string): Promise<Field[]> {
  const games = await gameProfilesOf(db, id)
  return games.flatMap(({ game, inGameName, riotTagline }) => {
    const ofGame = and(eq(gameProfiles.userId, id), eq(gameProfiles.game, game))
    const nameField = (column: 'inGameName' | 'riotTagline', value: string): Field => ({
      part: 'name',
      label: msg('in-game name'),
      value,
      remove: (_ctx, tx) =>
        tx
          .update(gameProfiles)
          .set({ [column]: neutral })
          .where(ofGame),
    })
    const name = nameField('inGameName', inGameName)
    return riotTagline ? [name, nameField('riotTagline', riotTagline)] : name
  })
}

export const playerSource: SubjectSource = {
  lock: lockUser,
  async read(db, id) {
    const [user] = await db.select().from(users).where(eq(users.id, id))
    if (!user || user.deletedAt) return undefined
    const neutral = neutralName('player', user.assembleId)
    return {
      title: user.username ?? neutral,
      loggedAs: msg('account {assembleId}', { assembleId: user.assembleId }),
      path: playerPath(user.assembleId),
      neutralName: neutral,
      ownerIds: [id],
      editPath: '/AccountCenter',
      fields: [
        ...accountFields(user, neutral),
        ...(await gameFields(db, id, neutral)),
        ...(await profileFields(db, id)),
        ...(await postFields(db, eq(boardPosts.userId, id))),
        ...(await entryFields(db, soloEntriesOf(id), neutral)),
        ...(await lineupFields(db, eq(lineups.userId, id), neutral)),
      ],
    }
  },
}
