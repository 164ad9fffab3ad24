import { eq } from 'drizzle-orm'
import { type Entry, personNamedBy } from '#hosting/entries/index.ts'
import type { Tournament } from '#hosting/tournaments/index.ts'
import { notify } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { msg, type Words } from '#rules/messages.ts'
import { lobbyPath } from '#rules/paths.ts'
import { slotName } from '#rules/rotation.ts'
import { shownGroupName } from '#rules/shown-names.ts'
import { getGroup, type SlotRow } from './groups.ts'
import { lobbyHolders } from './reach.ts'
import { groups } from './tables.ts'

// A referee lets teams into the game's room by the slot list, so they hear when someone else changes it.

interface SlotChange {
  tournament: Tournament
  entry: Entry
  slot: Pick<SlotRow, 'groupId' | 'slot' | 'pool'>
}

const placeName = ({ headToHead }: Tournament, slot: SlotChange['slot']) =>
  headToHead ? msg('seed {seed}', { seed: slot.slot }) : slotName(slot)

async function tellReferees(
  ctx: Context,
  tx: Tx,
  { tournament, entry, slot: { groupId } }: SlotChange,
  textAbout: (group: Words) => Words,
): Promise<void> {
  const referees = await lobbyHolders(tx, eq(groups.id, groupId), ctx.actorId)
  if (referees.length === 0) return
  const group = await getGroup(tx, groupId)
  await notify(ctx, tx, referees, {
    kind: 'staff',
    text: textAbout(shownGroupName(group.name)),
    path: lobbyPath(tournament.id, groupId),
    aboutId: personNamedBy(entry),
  })
}

export function tellRefereesOfArrival(ctx: Context, tx: Tx, change: SlotChange): Promise<void> {
  const { tournament, entry, slot } = change
  return tellReferees(ctx, tx, change, (group) =>
    msg('{tournament}: {team} takes {place} of {group}', {
      tournament: tournament.name,
      team: entry.name,
      place: placeName(tournament, slot),
      group,
    }),
  )
}

/** `seen` are the matches whose password the entry could see. */
export function tellRefereesOfLeaving(ctx: Context, tx: Tx, change: SlotChange, seen: unknown[]): Promise<void> {
  const { tournament, entry, slot } = change
  return tellReferees(ctx, tx, change, (group) =>
    seen.length > 0
      ? msg('{tournament}: {team} is out of {place} of {group}, and could see a password. Change it', {
          tournament: tournament.name,
          team: entry.name,
          place: placeName(tournament, slot),
          group,
        })
      : msg('{tournament}: {team} is out of {place} of {group}', {
          tournament: tournament.name,
          team: entry.name,
          place: placeName(tournament, slot),
          group,
        }),
  )
}
