import { and, eq, inArray } from 'drizzle-orm'
import { type Ladder, type LadderRoster, tierMembers } from '#hosting/tiers/index.ts'
import { notifyEach } from '#people/notifications/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { msg, type Words } from '#rules/messages.ts'
import { tiersPath } from '#rules/paths.ts'
import { followLinks, openTierOf, type TierRule } from '#rules/tiers.ts'
import { hasOwner, readersOf, readOwners, shownName } from './names.ts'

export interface Placing {
  /** With its links followed. */
  competitor: string
  name: string | null
  /** Null takes it out of its tier. */
  tierId: string | null
}

/**
 * The one way in which a team changes its tier, under the ladder's lock. Entries that it has stay as they are. Tells
 * those whose tier is now another, and gives them.
 */
export async function placeInTiers(
  ctx: Context,
  tx: Tx,
  ladder: Ladder,
  roster: LadderRoster,
  placings: Placing[],
  cause: 'week' | 'correction' | 'staff',
): Promise<Placing[]> {
  const changes = placings.filter(
    ({ competitor, tierId }) => (roster.members.get(competitor)?.tierId ?? null) !== tierId,
  )
  for (const [tierId, ofTier] of groupBy(changes, (placing) => placing.tierId)) {
    await saveMembers(tx, ladder, roster, ofTier, tierId, ctx.clock())
  }

  const tierAfter = ({ tierId }: Placing) => ladder.tiers.find(({ id }) => id === tierId) ?? openTierOf(ladder)
  const moved = changes.filter((placing) => roster.tierOf(placing.competitor) !== tierAfter(placing))
  const competitors = moved.map(({ competitor }) => competitor)
  const owners = await readOwners(tx, competitors)
  const readers = await readersOf(tx, competitors)
  const news = moved.flatMap((placing) => {
    const name = shownName(owners, placing)
    const text = describeMove(ladder, name, roster.tierOf(placing.competitor), tierAfter(placing), cause)
    const told = { kind: 'qualified', text, subject: text, path: tiersPath(ladder.id) } as const
    return readers(placing.competitor).map((userId) => ({ ...told, userId }))
  })
  await notifyEach(ctx, tx, news)
  return moved
}

/** Every row that has become one of these teams goes with it, so that a split or an undone take-over finds its own. */
function rowsOf({ id }: Ladder, { stored, links }: LadderRoster, competitors: string[]) {
  const sought = new Set(competitors)
  const keys = stored.map(({ competitor }) => competitor)
  const theirKeys = keys.filter((key) => sought.has(followLinks(links, key)))
  return and(eq(tierMembers.ladderId, id), inArray(tierMembers.competitor, theirKeys))
}

/** Needs the ladder's lock, and tells nobody. */
export async function removeMembers(
  tx: Tx,
  ladder: Ladder,
  roster: LadderRoster,
  competitors: string[],
): Promise<void> {
  await tx.delete(tierMembers).where(rowsOf(ladder, roster, competitors))
}

async function saveMembers(
  tx: Tx,
  ladder: Ladder,
  roster: LadderRoster,
  placings: Placing[],
  tierId: string | null,
  placedAt: Date,
): Promise<void> {
  const competitors = placings.map(({ competitor }) => competitor)
  if (tierId === null) return removeMembers(tx, ladder, roster, competitors)
  await tx
    .update(tierMembers)
    .set({ tierId, placedAt })
    .where(rowsOf(ladder, roster, competitors))
  const rows = placings
    .filter(({ competitor }) => !roster.members.has(competitor))
    .map(({ competitor, name }) => ({
      ladderId: ladder.id,
      competitor,
      tierId,
      placedAt,
      name: hasOwner(competitor) ? null : name,
    }))
  if (rows.length > 0) await tx.insert(tierMembers).values(rows)
}

function describeMove(
  { tiers, organizationName: organizer }: Ladder,
  name: Words,
  from: TierRule | undefined,
  to: TierRule | undefined,
  cause: 'week' | 'correction' | 'staff',
): Words {
  if (!to) return msg('{name} is no longer in a tier of {organizer}', { name, organizer })
  if (cause === 'correction')
    return msg('After a correction, {name} is now in {to} at {organizer}', { name, to: to.name, organizer })
  if (cause === 'staff' || !from) return msg('{organizer} has put {name} in {to}', { organizer, name, to: to.name })
  const positionOf = (tier: TierRule) => tiers.findIndex(({ id }) => id === tier.id)
  return positionOf(to) < positionOf(from)
    ? msg('{name} goes up from {from} to {to} at {organizer}', { name, from: from.name, to: to.name, organizer })
    : msg('{name} goes down from {from} to {to} at {organizer}', { name, from: from.name, to: to.name, organizer })
}
