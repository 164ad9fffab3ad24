import { type LineupPlace, lineupsOf } from '#hosting/entries/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy, inBatches } from '#platform/db/rows.ts'
import type { Id } from '#rules/ids.ts'
import type { Sheet, SheetFinish } from '#rules/sheets/read-sheet.ts'
import type { NamedSlot } from './sheet-slots.ts'

export type LineupsByUid = Awaited<ReturnType<typeof readLineupsByUid>>

/** The line-ups of `slots`, for a sheet that has UIDs. Any other sheet costs no query. */
export async function readLineupsByUid(db: Db, { matches }: Sheet, slots: readonly NamedSlot[]) {
  const hasUids = matches.some(({ finishes }) => finishes.some(({ players }) => players?.[0]?.uid))
  const entryIds = hasUids ? slots.map(({ entryId }) => entryId) : []
  const places: LineupPlace[] = []
  for (const ids of inBatches(entryIds)) places.push(...(await lineupsOf(db, ids)))
  const byEntry = groupBy(places, ({ entryId }) => entryId)
  const byUid = groupBy(places, ({ gameUid }) => gameUid)

  return {
    /** The entry that has this player. One that has left may have had them too, and counts only if no other does. */
    entryOf(uid: string): Id<'entry'> | undefined {
      const own = byUid.get(uid) ?? []
      return (own.find(({ active }) => active) ?? own[0])?.entryId
    },

    /** Gives each player their name in the line-up, by which their kills reach their account. */
    namePlayers(entryId: Id<'entry'>, { players }: SheetFinish) {
      const lineup = byEntry.get(entryId) ?? []
      const placeOf = (uid?: string) => lineup.find(({ gameUid }) => gameUid === uid)
      return {
        players: players?.map(({ name, uid, kills }) => ({ name: placeOf(uid)?.inGameName ?? name, kills })),
        outsiders: lineup.length > 0 ? (players ?? []).filter(({ uid }) => uid && !placeOf(uid)) : [],
      }
    },
  }
}
