import { randomUUID } from 'node:crypto'
import { getTableColumns, sql } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { Context } from '#platform/context.ts'
import type { Tx } from '#platform/db/db.ts'
import { inBatches } from '#platform/db/rows.ts'
import { type Duel, isOpen, keyOfDuel, wasPlayed, winnerOf } from '#rules/duels/duel.ts'
import { hasSameEntries, hasSameSeeds, inTurn } from '#rules/duels/settle.ts'
import type { Id } from '#rules/ids.ts'
import { msg, timeOf } from '#rules/messages.ts'
import { dropMatches, type InStage, insertMatches } from './duel-matches.ts'
import { invalidateDuels, notifySides } from './news.ts'
import { type DuelRow, type StoredDuel, withSides } from './queries.ts'
import { duelMessages, duels } from './tables.ts'

export interface Change {
  /** Absent for a new duel. */
  before?: StoredDuel
  after: StoredDuel
  needsMatch: boolean
}

const NOTHING_DONE = {
  readyAt: [null, null],
  beganAt: null,
  veto: [],
  reports: [null, null],
  standsAt: null,
  refereeCall: null,
  remindedFor: null,
  lateFor: null,
} satisfies Partial<DuelRow>

const ROWS_AT_ONCE = 1000
const EVERY_COLUMN = Object.fromEntries(
  Object.keys(getTableColumns(duels)).map((key) => [key, sql`excluded.${sql.identifier(toSnakeCase(key))}`]),
)

const hasSameSides = (a: Duel, b: Duel) => hasSameSeeds(a, b) && hasSameEntries(a, b)

function rowFor({ stage }: InStage, groupId: Id<'group'>, before: StoredDuel | undefined, duel: Duel, now: Date) {
  const { bracket, round, position, bestOf, status, result, seeds, entryIds } = duel
  const keptSides = before && hasSameSides(before, duel) ? before : undefined
  // One that is open again starts from the beginning, in the match that it had.
  const done = keptSides && (result || isOpen(keptSides)) ? keptSides : NOTHING_DONE
  const keepsMatch = isOpen(duel) || wasPlayed(duel)
  return withSides({
    ...done,
    id: before?.id ?? randomUUID(),
    groupId,
    stageId: stage.id,
    tournamentId: stage.tournamentId,
    bracket,
    round,
    position,
    bestOf,
    status,
    result,
    firstSeed: seeds[0],
    secondSeed: seeds[1],
    firstEntryId: entryIds[0],
    secondEntryId: entryIds[1],
    matchId: keepsMatch ? (keptSides?.matchId ?? null) : null,
    decidedAt: result ? (keptSides?.decidedAt ?? now) : null,
    standsAt: isOpen(duel) ? done.standsAt : null,
    refereeCall: isOpen(duel) || done.refereeCall === 'called' ? done.refereeCall : null,
  })
}

/** What has to be stored for some duels of a group to be as the rules have worked them out. */
export function changesBetween(
  inStage: InStage,
  groupId: Id<'group'>,
  stored: StoredDuel[],
  settled: Duel[],
  now: Date,
) {
  const storedByKey = new Map(stored.map((duel) => [keyOfDuel(duel), duel]))
  const due = new Set(inTurn(settled))
  return settled.flatMap((duel): Change[] => {
    const before = storedByKey.get(keyOfDuel(duel))
    const isSame =
      before && hasSameSides(before, duel) && before.status === duel.status && before.result === duel.result
    const after = isSame ? before : rowFor(inStage, groupId, before, duel, now)
    const needsMatch = due.has(duel) && !after.matchId
    return isSame && !needsMatch ? [] : [{ before, after, needsMatch }]
  })
}

/** Stores the changes with their matches, and tells the teams. No match that is dropped may have a result. */
export async function saveChanges(ctx: Context, tx: Tx, inStage: InStage, changes: Change[]): Promise<void> {
  if (changes.length === 0) return
  const unmatched = changes.flatMap(({ before, after }) => (before?.matchId && !after.matchId ? before : []))
  const withOtherSides = changes.flatMap(({ before, after }) => (before && !hasSameSides(before, after) ? before : []))
  const mayHaveMessages = withOtherSides.filter(({ entryIds }) => entryIds[0] && entryIds[1]).map(({ id }) => id)
  const earlierStarts = await dropMatches(
    tx,
    unmatched.flatMap(({ matchId }) => matchId ?? []),
  )
  if (mayHaveMessages.length > 0) {
    await tx.delete(duelMessages).where(sql`${duelMessages.duelId} = any(${sql.param(mayHaveMessages)})`)
  }

  const due = changes
    .filter(({ needsMatch }) => needsMatch)
    .map(({ before, after }) => ({ ...after, keptStart: earlierStarts.get(before?.matchId ?? null) }))
  const others = changes.filter(({ needsMatch }) => !needsMatch).map(({ after }) => after)
  const opened = await insertMatches(tx, inStage, due, ctx.clock())
  for (const batch of inBatches([...others, ...opened], ROWS_AT_ONCE)) {
    await tx.insert(duels).values(batch).onConflictDoUpdate({ target: duels.id, set: EVERY_COLUMN })
  }

  const calledOff = withOtherSides.filter(({ matchId }) => matchId)
  await notifySides(ctx, tx, inStage, calledOff, ({ tournament, name, team, opponent }) => ({
    kind: 'schedule',
    text: msg('{tournament}: the bracket has changed, so {duel} is no longer between {team} and {opponent}', {
      tournament,
      duel: name,
      team,
      opponent,
    }),
  }))
  const walkovers = others.filter(({ result }) => result?.walkover)
  await notifySides(ctx, tx, inStage, walkovers, ({ duel, side, tournament, name, team, opponent }) => {
    if (winnerOf(duel) !== side) return undefined
    return {
      kind: 'result',
      text: msg('{tournament}: {opponent} is out, so {team} wins {duel} without playing', {
        tournament,
        opponent,
        team,
        duel: name,
      }),
    }
  })
  await notifySides(ctx, tx, inStage, opened, ({ duel, tournament, name, team, opponent }) => ({
    kind: 'room',
    text: msg('{tournament}, {duel}: {team} plays {opponent} on {time}', {
      tournament,
      duel: name,
      team,
      opponent,
      time: timeOf(duel.startsAt, inStage.tournament.timeZone),
    }),
  }))
  const changed = changes.flatMap(({ before, after }) => (before ? [before, after] : [after]))
  await invalidateDuels(ctx, tx, changed)
}
