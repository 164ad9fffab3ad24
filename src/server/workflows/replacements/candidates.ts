import { and, eq, inArray, isNotNull, type SQL } from 'drizzle-orm'
import type { Parsed } from '#contract/calls.ts'
import { bansOfEntries, entries, entriesWhere, lineupsOf, nameContains } from '#hosting/entries/index.ts'
import { getTournament, type Stage, stagesOf, type Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { findSlot, getGroup, listSlots, slots } from '#play/groups/index.ts'
import { outcomesOf } from '#play/results/index.ts'
import { inContention, seeded } from '#rules/advancement.ts'
import type { Id } from '#rules/ids.ts'
import { foldName } from '#rules/names.ts'

type Asked = Parsed<'GET /groups/:id/candidates', 'query'>
type Candidate = Parsed<'GET /groups/:id/candidates'>[number]

/** Of each kind. A search finds the others. */
const MOST_LISTED = 5
/** More than are listed, since some may be banned. */
const MOST_READ = 50

async function firstUnbanned(db: Db, tournament: Tournament, inOrder: Candidate[], now: Date): Promise<Candidate[]> {
  const read = inOrder.slice(0, MOST_READ)
  if (read.length === 0) return []
  const entryIds = read.map(({ entryId }) => entryId)
  const found = await entriesWhere(db, tournament.id, inArray(entries.id, entryIds))
  const playersByEntry = groupBy(await lineupsOf(db, entryIds), ({ entryId }) => entryId)
  const banByEntry = await bansOfEntries(db, tournament, found, playersByEntry, now)
  return read.filter(({ entryId }) => !banByEntry.get(entryId)).slice(0, MOST_LISTED)
}

export async function candidatesFor(db: Db, groupId: Id<'group'>, asked: Asked, now: Date): Promise<Candidate[]> {
  const { tournamentId, stageId } = await getGroup(db, groupId)
  const tournament = await getTournament(db, tournamentId)
  const stages = await stagesOf(db, tournamentId)
  const previous = stages[stages.findIndex(({ id }) => id === stageId) - 1]

  async function listed(kind: Candidate['kind'], which?: SQL): Promise<Candidate[]> {
    const matching = asked.search ? nameContains(asked.search) : undefined
    const found = await db
      .select({ entryId: entries.id, name: entries.name })
      .from(entries)
      .where(and(eq(entries.tournamentId, tournamentId), which, matching))
      .orderBy(entries.sequence)
      .limit(MOST_READ)
    const candidates = found.map((entry) => ({ ...entry, kind, group: null, rank: null }))
    return firstUnbanned(db, tournament, candidates, now)
  }

  const ofThisGroup = db.select({ id: slots.entryId }).from(slots).where(eq(slots.groupId, groupId))
  const takenOut = await listed('taken_out', and(isNotNull(entries.exit), inArray(entries.id, ofThisGroup)))
  if (previous) {
    const ranked = await nextBest(db, tournament, previous, stageId, asked)
    return [...(await firstUnbanned(db, tournament, ranked, now)), ...takenOut]
  }
  const waiting = await listed('waiting', eq(entries.status, 'waitlisted'))
  const noShows = await listed('no_show', eq(entries.exit, 'no_show'))
  return [...waiting, ...noShows, ...takenOut]
}

/** Those who just missed the cut: first the next of the group that the replaced team came from, then all by rank. */
async function nextBest(
  db: Db,
  tournament: Tournament,
  previous: Stage,
  stageId: Id<'stage'>,
  { replaces, search = '' }: Asked,
): Promise<Candidate[]> {
  const outcomes = await outcomesOf(db, tournament, previous)
  const placed = await listSlots(db, { tournamentId: tournament.id, stageId })
  const placedIds = new Set(placed.map(({ entryId }) => entryId))
  const rows = outcomes.flatMap(({ group, rows }) =>
    inContention(rows).map((row) => ({ ...row, from: previous.position, group: group.name })),
  )
  const free = rows.filter((row) => row.status === 'confirmed' && !row.advancedTo && !placedIds.has(row.entryId))
  const ranked = seeded(free, []).filter(({ name }) => foldName(name).includes(foldName(search)))
  const cameFrom = replaces ? await findSlot(db, previous.id, replaces) : undefined
  const next = ranked.find(({ groupId }) => groupId === cameFrom?.groupId)
  const inOrder = next ? [next, ...ranked.filter((row) => row !== next)] : ranked
  return inOrder.map((row) => ({ ...row, kind: 'next_best' }))
}
