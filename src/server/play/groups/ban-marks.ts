import { inArray } from 'drizzle-orm'
import { presentTerms } from '#hosting/bans/index.ts'
import { bansOfEntries, entries, entriesWhere, lineupsOf } from '#hosting/entries/index.ts'
import { getTournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'

interface SlotList {
  tournamentId: Id<'tournament'>
  entries: { entryId: Id<'entry'> }[]
}

/** A group with the ban that follows each of its entries, which only admins may read. */
export async function withBanMarks<Group extends SlotList>(db: Db, group: Group, now: Date): Promise<Group> {
  const tournament = await getTournament(db, group.tournamentId)
  const entryIds = group.entries.map(({ entryId }) => entryId)
  const listed = await entriesWhere(db, tournament.id, inArray(entries.id, entryIds))
  const players = await lineupsOf(db, entryIds)
  const playersByEntry = groupBy(players, (player) => player.entryId)
  const banByEntry = await bansOfEntries(db, tournament, listed, playersByEntry, now)
  const marked = group.entries.map((entry) => {
    const ban = banByEntry.get(entry.entryId)
    return { ...entry, ban: ban && presentTerms(ban) }
  })
  return { ...group, entries: marked }
}
