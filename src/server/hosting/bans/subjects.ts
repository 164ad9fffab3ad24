import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Game } from '#rules/games.ts'
import type { Id } from '#rules/ids.ts'

// A subject is one thing that a ban follows, written as text so that one index finds the bans of any of them.

export const teamSubject = (teamId: Id<'team'>) => `team:${teamId}`
export const accountSubject = (userId: Id<'user'>) => `account:${userId}`
export const uidSubject = (game: Game, uid: string) => `uid:${game}:${uid}`
/** For a team that the staff invited, which may be no more than a name. */
export const nameSubject = (nameKey: string) => `name:${nameKey}`

/** The same, of columns. */
export const SUBJECT_SQL = {
  team: (teamId: SQLWrapper): SQL<string> => sql`'team:' || ${teamId}`,
  account: (userId: SQLWrapper): SQL<string> => sql`'account:' || ${userId}`,
  uid: (game: SQLWrapper, uid: SQLWrapper): SQL<string> => sql`'uid:' || ${game} || ':' || ${uid}`,
}

export function playerSubjects(game: Game, player: { userId?: Id<'user'> | null; gameUid: string }): string[] {
  const uid = uidSubject(game, player.gameUid)
  return player.userId ? [accountSubject(player.userId), uid] : [uid]
}

/** What follows the kind in each subject of that kind. */
export function subjectsOfKind(subjects: string[], kind: 'team' | 'account' | 'uid' | 'name'): string[] {
  const prefix = `${kind}:`
  return subjects.filter((subject) => subject.startsWith(prefix)).map((subject) => subject.slice(prefix.length))
}

export function uidsAmong(subjects: string[]): { game: Game; gameUid: string }[] {
  return subjectsOfKind(subjects, 'uid').map((gameAndUid) => {
    const colon = gameAndUid.indexOf(':')
    return { game: gameAndUid.slice(0, colon) as Game, gameUid: gameAndUid.slice(colon + 1) }
  })
}
