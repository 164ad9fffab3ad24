import { eq } from 'drizzle-orm'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { forBoth, inPlayOrder, isDecided, isOpen, winnerOf } from '#rules/duels/duel.ts'
import { duelName } from '#rules/duels/rounds.ts'
import { hasSameSeeds } from '#rules/duels/settle.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { msg, type Words } from '#rules/messages.ts'
import { duelsWhere, knownEntryIds, readNames } from './queries.ts'
import { duels } from './tables.ts'

/** Call it before a team is seated. What it gives says afterwards what that did to the other teams' duels. */
export async function watchDuels(db: Db, stage: Stage, groupId: Id<'group'>): Promise<() => Promise<Words[]>> {
  const read = async () => (isHeadToHead(stage) ? duelsWhere(db, eq(duels.groupId, groupId)) : [])
  const before = inPlayOrder(await read())
  return async () => {
    if (before.length === 0) return []
    const after = await read()
    const afterById = new Map(after.map((duel) => [duel.id, duel]))
    const nameOf = await readNames(db, before.flatMap(knownEntryIds))
    return before.flatMap((duel) => {
      const now = afterById.get(duel.id) ?? duel
      const name = duelName(stage, duel)
      const winner = winnerOf(duel)
      if (winner !== null && !isDecided(now)) {
        return msg('{team} has to play {duel} after all', { team: nameOf(duel.entryIds[winner]), duel: name })
      }
      if (!isOpen(duel) || hasSameSeeds(duel, now)) return []
      const [first, second] = forBoth((side) => nameOf(duel.entryIds[side]))
      return msg('{duel} between {first} and {second} is called off for now, and its chat is cleared', {
        duel: name,
        first,
        second,
      })
    })
  }
}
