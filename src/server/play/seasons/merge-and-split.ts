import { Refusal } from '#contract/refusals.ts'
import { saveLinks } from '#hosting/competitors/index.ts'
import { lockOrganization, logChange } from '#hosting/organizations/index.ts'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { onlyRow } from '#platform/db/rows.ts'
import { linksToMerge, linksToSplit } from '#rules/competitors.ts'
import type { Id } from '#rules/ids.ts'
import { msg } from '#rules/messages.ts'
import { getSeason } from './queries.ts'
import { type PlaceShare, readSeasonTable, type SeasonTable, shareOfEntry } from './season-table.ts'

/** The links are the organization's, and two changes at once could make them go round in a circle. */
async function lockLinks(tx: Tx, seasonId: Id<'season'>): Promise<SeasonTable> {
  const season = await getSeason(tx, seasonId)
  await lockOrganization(tx, season.organizationId)
  return readSeasonTable(tx, season)
}

const entriesOf = (shares: PlaceShare[]) => shares.map(({ entry }) => entry)

/** Two that are one already stay so. */
export function mergeTeams(ctx: Context, seasonId: Id<'season'>, entryIds: Id<'entry'>[]): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const table = await lockLinks(tx, seasonId)
    const [first, second] = entryIds.map((id) => shareOfEntry(table, id))
    if (!first || !second || first.competitor === second.competitor) return
    const ofFirst = table.shares.filter(({ competitor }) => competitor === first.competitor)
    const ofSecond = table.shares.filter(({ competitor }) => competitor === second.competitor)
    const names = { first: first.entry.name, second: second.entry.name }
    const meeting = ofFirst.find(({ event }) => ofSecond.some((share) => share.event === event))
    if (meeting) throw new Refusal('teams_have_met', { ...names, event: meeting.event.name })

    const { organizationId } = table.season
    await saveLinks(tx, organizationId, linksToMerge(entriesOf([...ofFirst, ...ofSecond]), table.competitors))
    await logChange(
      ctx,
      tx,
      { organizationId },
      msg('Merged {first} and {second} in the tables', { first: names.first, second: names.second }),
    )
  })
}

/** Entries that are a team by themselves already stay so. */
export function splitTeam(ctx: Context, seasonId: Id<'season'>, entryIds: Id<'entry'>[]): Promise<void> {
  return ctx.db.transact(async (tx) => {
    const table = await lockLinks(tx, seasonId)
    const { competitor, entry } = shareOfEntry(table, onlyRow(entryIds))
    const own = table.shares.filter((share) => share.competitor === competitor)
    const leaving = own.filter((share) => entryIds.includes(share.entry.entryId))
    if (leaving.length < entryIds.length) throw new Refusal('split_of_two_teams').at('entryIds')
    const staying = own.filter((share) => !leaving.includes(share))
    if (staying.length === 0) return

    const { organizationId } = table.season
    await saveLinks(tx, organizationId, linksToSplit(entriesOf(leaving), entriesOf(staying), table.competitors))
    const text = msg('Split {count, plural, one {# event} other {# events}} off {entry} in the tables', {
      count: leaving.length,
      entry: entry.name,
    })
    await logChange(ctx, tx, { organizationId }, text)
  })
}
