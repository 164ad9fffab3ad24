import type { Context } from '#platform/context.ts'
import type { Db, Tx } from '#platform/db/db.ts'
import { msg, type Words } from '#rules/messages.ts'
import { accountSubject, type BanTarget, playerSubjects, saveBan } from '../bans/index.ts'
import { logChange } from '../organizations/index.ts'
import type { Tournament } from '../tournaments/index.ts'
import { entrySubjects } from './ban-checks.ts'
import { type Entry, lineupsOf, personNamedBy } from './queries.ts'

/** Its team and its line-up. */
export async function entryTarget(db: Db, tournament: Tournament, entry: Entry): Promise<BanTarget> {
  const lineup = await lineupsOf(db, [entry.id])
  // A deleted player's place has the id of their account for a UID.
  const players = lineup.filter(({ userId, gameUid }) => gameUid !== userId)
  const subjects = [...entrySubjects(entry), ...players.flatMap((player) => playerSubjects(tournament.game, player))]
  return { name: entry.name, subjects, aboutId: personNamedBy(entry), entryId: entry.id, tournamentId: tournament.id }
}

/** With its captain too, who may not play in it. */
export async function entryAndCaptainTarget(db: Db, tournament: Tournament, entry: Entry): Promise<BanTarget> {
  const target = await entryTarget(db, tournament, entry)
  if (entry.registeredBy) target.subjects.push(accountSubject(entry.registeredBy))
  return target
}

/** Keeps a rejected entry from entering its tournament again. Needs the tournament's lock. */
export async function barEntry(ctx: Context, tx: Tx, tournament: Tournament, entry: Entry, reason: Words) {
  const target = await entryAndCaptainTarget(tx, tournament, entry)
  const terms = { organizationId: tournament.organizationId, scope: 'tournament', reason, until: null } as const
  const { isRepeat } = await saveBan(ctx, tx, target, terms)
  if (!isRepeat)
    await logChange(ctx, tx, tournament, msg('Barred {team} from entering again', { team: entry.name }), target.aboutId)
}
