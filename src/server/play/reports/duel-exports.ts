import { and, eq, inArray } from 'drizzle-orm'
import type { Stage } from '#hosting/tournaments/index.ts'
import type { Db } from '#platform/db/db.ts'
import type { Cell } from '#platform/spreadsheets.ts'
import { gamesWon, SIDES } from '#rules/duels/duel.ts'
import { inEnglish } from '#rules/reader.ts'
import { duels } from '../brackets/index.ts'
import { presentDuel, shownDuels } from '../duels/index.ts'
import { listGroups } from '../groups/index.ts'

type Duel = ReturnType<typeof presentDuel>

function outcomeOf({ status, result, forfeits, winnerId }: Duel): string {
  if (status === 'bye') return 'Bye'
  if (result?.walkover) return 'Walkover'
  if (forfeits.length > 0) return 'Forfeit'
  return winnerId ? 'Played' : 'Draw'
}

/** A row for each decided duel. Each side's score is a number in its own cell, since a spreadsheet takes 13-7 for a date. */
export async function duelResults(db: Db, stage: Stage): Promise<Cell[][]> {
  const groups = await listGroups(db, { tournamentId: stage.tournamentId })
  const groupNames = new Map(groups.map(({ id, name }) => [id, name]))
  const rows = await shownDuels(db, and(eq(duels.stageId, stage.id), inArray(duels.status, ['done', 'bye'])))
  const decided = rows.map((row) => presentDuel(row, stage))
  const mostGames = decided.reduce((most, { games }) => Math.max(most, games.length), 1)
  const gameIndexes = Array.from({ length: mostGames }, (_, index) => index)

  function cellsOf(duel: Duel): Cell[] {
    const { sides, entryIds, games, forfeits, winnerId } = duel
    const nameOf = (entryId: string) => sides[entryIds.indexOf(entryId)]?.name ?? null
    return [
      groupNames.get(duel.groupId) ?? null,
      inEnglish(duel.name),
      duel.bestOf,
      ...sides.map(({ name }) => name),
      winnerId && nameOf(winnerId),
      outcomeOf(duel),
      forfeits.map(nameOf).join(' and ') || null,
      ...(games.length > 0 ? gamesWon(games) : [null, null]),
      ...gameIndexes.flatMap((index) => games[index] ?? [null, null]),
    ]
  }

  const forEachTeam = (heading: string) => SIDES.map((side) => `${heading}, team ${side + 1}`)
  const headings = [
    ...['Group', 'Duel', 'Best of', 'Team 1', 'Team 2', 'Winner', 'Outcome', 'Forfeited by'],
    ...forEachTeam('Games won'),
    ...gameIndexes.flatMap((index) => forEachTeam(`Game ${index + 1}`)),
  ]
  return [headings, ...decided.map(cellsOf)]
}
