import { and, eq, getTableColumns, inArray } from 'drizzle-orm'
import type { FirstAnswer } from '#contract/site.ts'
import { entries } from '#hosting/entries/index.ts'
import { stages } from '#hosting/tournaments/index.ts'
import type { Context } from '#platform/context.ts'
import type { Db } from '#platform/db/db.ts'
import { inList, prepared } from '#platform/db/prepared.ts'
import { groupBy } from '#platform/db/rows.ts'
import { groups, slots, stillInSlot } from '#play/groups/index.ts'
import { matches, PLAY_ORDER, participants, presentMatch } from '#play/matches/index.ts'
import type { Id } from '#rules/ids.ts'
import { answer } from './answer.ts'
import type { OwnEntry } from './player.ts'

/** An entry and its group in the latest stage that it has reached. */
export type Lobby = OwnEntry & { groupId: Id<'group'> }

const readSlotLists = prepared('slot lists of entries', (db) => {
  const holding = db
    .select({ id: slots.groupId })
    .from(slots)
    .where(and(inList(slots.entryId, 'entryIds'), stillInSlot))
  const { id: _id, name, logoUrl, hasPass } = entries
  return db
    .select({
      group: { _id: groups.id, name: groups.name, stageId: groups.stageId },
      seated: { _id, name, logoUrl, hasPass, slot: slots.slot, pool: slots.pool },
    })
    .from(groups)
    .innerJoin(stages, eq(stages.id, groups.stageId))
    .innerJoin(slots, and(eq(slots.groupId, groups.id), stillInSlot))
    .innerJoin(entries, eq(entries.id, slots.entryId))
    .where(inArray(groups.id, holding))
    .orderBy(stages.position, slots.slot)
})

/** The groups that hold any of these entries, each with its slot list, in the order of their stages. */
async function groupsHolding(db: Db, entryIds: Id<'entry'>[]) {
  const rows = await readSlotLists(db, { entryIds })
  const byGroup = groupBy(rows, ({ group }) => group._id)
  return [...byGroup.values()].map((ofGroup) => ({ ...ofGroup[0].group, entries: ofGroup.map(({ seated }) => seated) }))
}

/** One query, however many entries there are. */
export async function readLobbies(db: Db, own: OwnEntry[]) {
  const confirmed = own.filter(({ entry }) => entry.status === 'confirmed')
  const entryIds = confirmed.filter(({ tournament }) => tournament.drawnAt).map(({ entry }) => entry.id)
  const found = entryIds.length > 0 ? await groupsHolding(db, entryIds) : []
  const answers: FirstAnswer[] = []
  const lobbies: Lobby[] = []
  for (const ownEntry of confirmed) {
    const { id: entryId, tournamentId } = ownEntry.entry
    const itsGroups = found.filter((group) => group.entries.some(({ _id }) => _id === entryId))
    answers.push(answer('GET /admin/getGroup', { query: { tournamentId, entryId } }, itsGroups))
    const latest = itsGroups.at(-1)
    if (latest) lobbies.push({ ...ownEntry, groupId: latest._id })
  }
  return { lobbies, answers }
}

const readMatches = prepared('matches with own slots', (db) =>
  db
    .select({ ...getTableColumns(matches), ownSlot: participants.slot })
    .from(matches)
    .leftJoin(participants, and(eq(participants.matchId, matches.id), inList(participants.entryId, 'entryIds')))
    .where(inList(matches.groupId, 'groupIds'))
    .orderBy(...PLAY_ORDER),
)

/** The matches of lobbies in whose line-ups the caller is, with the rooms that are out. Also one query. */
export async function readRooms(ctx: Context, lobbies: Lobby[]) {
  if (lobbies.length === 0) return { answers: [], scheduled: [] }
  const entryIds = lobbies.map(({ entry }) => entry.id)
  const groupIds = lobbies.map(({ groupId }) => groupId)
  const scheduled = await readMatches(ctx.db, { entryIds, groupIds })
  const answers = lobbies.map(({ tournament, groupId }) => {
    const ofGroup = scheduled.filter((match) => match.groupId === groupId)
    const shown = ofGroup.map(({ ownSlot, ...match }) => ({
      ...presentMatch(ctx, match, tournament, ownSlot ? 'entrant' : 'public'),
      ownSlot,
    }))
    return answer('GET /admin/getT_Idp', { query: { tournamentId: tournament.id, groupId } }, shown)
  })
  return { answers, scheduled }
}
