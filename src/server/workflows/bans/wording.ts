import { eq } from 'drizzle-orm'
import { type Ban, endOfBan } from '#hosting/bans/index.ts'
import { getOrganization } from '#hosting/organizations/index.ts'
import { tournaments } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { GAMES, type Game } from '#rules/games.ts'
import { msg } from '#rules/messages.ts'
import { idKindOf } from '#rules/player-ids.ts'
import { inEnglish } from '#rules/reader.ts'

const DEFAULT_ZONE = 'Asia/Kolkata'

/** The name of a ban of a UID alone. */
export const uidName = (game: Game, uid: string) => `${inEnglish(GAMES[game].name)} ${idKindOf(game).noun} ${uid}`

/** A ban in one sentence, without its reason. Its end is in the zone of the tournament where it was made. */
export async function describeBan(db: Db, { name, scope, until, organizationId, tournamentId }: Ban, now: Date) {
  const [tournament] = tournamentId ? await db.select().from(tournaments).where(eq(tournaments.id, tournamentId)) : []
  if (scope === 'tournament')
    return msg('{name} may not enter {tournament} again', { name, tournament: tournament?.name ?? '' })
  const { name: host } = await getOrganization(db, organizationId)
  if (!until) return msg('{name} is banned from all events of {host} for good', { name, host })
  const end = endOfBan(until, tournament?.timeZone ?? DEFAULT_ZONE, now)
  if (scope === 'scrims') return msg('{name} is banned from the scrims of {host} until {end}', { name, host, end })
  return msg('{name} is banned from all events of {host} until {end}', { name, host, end })
}
