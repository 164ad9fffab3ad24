import { eq, inArray } from 'drizzle-orm'
import { Refusal } from '#contract/refusals.ts'
import type { Stage, Tournament } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import { groupBy } from '#platform/db/rows.ts'
import { advance } from '#rules/advancement.ts'
import { type Duel, isDecided } from '#rules/duels/duel.ts'
import { formatOf } from '#rules/formats/index.ts'
import { isHeadToHead } from '#rules/formats/names.ts'
import type { Id } from '#rules/ids.ts'
import { joined } from '#rules/messages.ts'
import { exitsOf } from '#rules/plan.ts'
import { unevenPools } from '#rules/rotation.ts'
import { shownGroupName, shownStageName } from '#rules/shown-names.ts'
import { matches as allMatches, type Match, PLAY_ORDER, unscheduledGroupIds } from '../matches/index.ts'
import { type GroupRecord, readGroupRecords } from './group-records.ts'

export type Outcome = Awaited<ReturnType<typeof outcomesOf>>[number]

/** Each row keeps what is known of its slot. */
export function rankGroup(stage: Stage, { rules, contenders, played, duels }: GroupRecord) {
  const results = played.map((match) => match.finishes)
  const slots = new Map(contenders.map((slot) => [slot.entryId, slot]))
  const { rows: ranked, decidedBy } = formatOf(stage).rank(contenders, results, rules, duels)
  const rows = ranked.flatMap((row) => {
    const slot = slots.get(row.entryId)
    return slot ? { ...slot, ...row } : []
  })
  return { rows, rush: decidedBy && { entryId: decidedBy.entryId, matchId: played[decidedBy.index]?.matchId } }
}

function progressOfLobby(matches: Match[], lacksMatch: boolean, rush?: { matchId?: Id<'match'> }) {
  const unscheduled = !rush && lacksMatch
  const needed = rush ? matches.slice(0, matches.findIndex(({ id }) => id === rush.matchId) + 1) : matches
  return {
    unscheduled,
    finished: !unscheduled && needed.every((match) => match.hasResult),
    counting: matches.filter(({ calledOff, hasResult }) => hasResult || !calledOff).length,
    played: matches.filter(({ hasResult }) => hasResult).length,
  }
}

function progressOfDuels(duels: Duel[]) {
  const played = duels.filter(({ result }) => result).length
  const toPlay = duels.filter((duel) => !isDecided(duel)).length
  return { unscheduled: false, finished: toPlay === 0, counting: played + toPlay, played }
}

/**
 * How each group of a stage stands, or some: its table, and who goes on. A group has `finished` when each of its teams has
 * had a match, if only a void one, and none waits for its result. Those after a champion rush was won need not be played.
 * Head to head it has finished when every duel is decided.
 */
export async function outcomesOf(
  db: Db,
  tournament: Pick<Tournament, 'scoring'>,
  stage: Stage,
  groupIds?: Id<'group'>[],
) {
  const records = await readGroupRecords(db, tournament, stage, { groupIds })
  const theirMatches = await db
    .select()
    .from(allMatches)
    .where(groupIds ? inArray(allMatches.groupId, groupIds) : eq(allMatches.stageId, stage.id))
    .orderBy(...PLAY_ORDER)
  const scheduled = groupBy(theirMatches, ({ groupId }) => groupId)
  const unscheduledIds = await unscheduledGroupIds(db, stage.id, groupIds)
  return records.map((record) => {
    const { group } = record
    const { rows, rush } = rankGroup(stage, record)
    const matches = (scheduled.get(group.id) ?? []).filter((match) => !match.voidedBecause)
    const progress = isHeadToHead(stage)
      ? progressOfDuels(record.duels)
      : progressOfLobby(matches, unscheduledIds.has(group.id), rush)
    const played = matches.filter(({ hasResult }) => hasResult)
    return {
      group,
      rows,
      matches,
      rush,
      ...progress,
      unevenPools: unevenPools(rows, played),
      ...advance(rows, exitsOf(stage, stage.position)),
    }
  })
}

/** Those whom closed stages have sent to `target`, as their tables stand now. */
export async function qualifiersSentTo(db: Db, tournament: Tournament, closed: Stage[], { position }: Stage) {
  const sent = []
  for (const stage of closed) {
    const leadsThere = exitsOf(stage, stage.position).some((exit) => exit.stage === position)
    if (!leadsThere) continue
    const outcomes = await outcomesOf(db, tournament, stage)
    for (const { group, rows } of outcomes) {
      const own = rows.filter(({ advancedTo }) => advancedTo === position)
      sent.push(
        ...own.map((row) => ({
          ...row,
          from: stage.position,
          via: joined([shownStageName(stage.name), shownGroupName(group.name), `#${row.rank}`], ', '),
        })),
      )
    }
  }
  return sent
}

/** Voiding can close a group where nobody turned up, but not a whole stage. */
const hasNoMatchThatCounts = (outcomes: Outcome[]) => outcomes.every(({ counting }) => counting === 0)

function isDeserted({ rows, matches }: Outcome): boolean {
  return rows.every(({ withdrawn }) => withdrawn) && !matches.some(({ hasResult }) => hasResult)
}

export async function requireFinished(db: Db, tournament: Tournament, stage: Stage): Promise<Outcome[]> {
  const outcomes = await outcomesOf(db, tournament, stage)
  if (outcomes.every(isDeserted)) throw new Refusal('stage_deserted', { stage: shownStageName(stage.name) })
  const waiting = hasNoMatchThatCounts(outcomes) ? outcomes[0] : outcomes.find(({ finished }) => !finished)
  if (waiting && isHeadToHead(stage)) throw new Refusal('duels_unfinished', { stage: shownStageName(stage.name) })
  if (waiting)
    throw new Refusal('stage_unfinished', {
      group: shownGroupName(waiting.group.name),
      stage: shownStageName(stage.name),
    })
  return outcomes
}
