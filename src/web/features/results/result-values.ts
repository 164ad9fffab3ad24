import type { Wire } from '#contract/calls.ts'
import { findResultFaults } from '#rules/results.ts'
import type { Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { say } from '#ui/language.tsx'
import { deviceStore } from '#ui/storage.ts'

// Between the grid's flat text and the rows of a result.

export type LobbyTeam = Wire<'GET /matches/:id'>['lobby'][number]
export type PostedResult = Wire<'GET /matches/:id/result'>
export type Finish = Pick<PostedResult['rows'][number], 'placement' | 'kills' | 'players'>

export const cellName = (part: string, { entryId }: { entryId: string }) => `${part}_${entryId}`

/** The addresses of the screenshots, which the form holds as one text. */
export const pagesIn = (text = '') => text.split(' ').filter(Boolean)

const playersKey = (entryId: string) => `players ${entryId}`

/** An invited team has no line-up, so the names that were typed for it are kept on this device for its next match. */
export function rememberPlayers(rows: ReturnType<typeof toRows>): void {
  for (const { entryId, players } of rows) {
    const names = players?.map(({ name }) => name)
    if (names) deviceStore.write(playersKey(entryId), names)
  }
}

export function knownPlayers(team: LobbyTeam): string[] {
  return team.players.length > 0 ? team.players : (deviceStore.read<string[]>(playersKey(team.entryId)) ?? [])
}

/** A team's cells for a finish, or for none. They blank any further players that `earlier` has for it. */
export function cellsOf(team: LobbyTeam, finish?: Finish, earlier: Values = {}): Values {
  const played = finish?.players ?? []
  const names = [...new Set([...played.map(({ name }) => name), ...knownPlayers(team)])]
  const cells: Values = {
    [cellName('placement', team)]: String(finish?.placement ?? ''),
    [cellName('kills', team)]: String(finish?.kills ?? ''),
  }
  for (const index of playerIndexes(earlier, team, names.length)) {
    const kills = played.find(({ name }) => name === names[index])?.kills
    cells[cellName(`player${index}`, team)] = names[index] ?? ''
    cells[cellName(`kills${index}`, team)] = String(kills ?? '')
  }
  return cells
}

export function gridValues(lobby: LobbyTeam[], { rows, revision, evidenceUrls }: PostedResult): Values {
  const cells: Values = {}
  for (const team of lobby) {
    const finish = rows.find(({ entryId }) => entryId === team.entryId)
    Object.assign(cells, cellsOf(team, finish))
  }
  const byPlayer = rows.some(({ players }) => players.length > 0) ? 'yes' : ''
  return { ...cells, byPlayer, revision: String(revision), pages: evidenceUrls.join(' ') }
}

/** The places of a team's players in the grid: as many as a line-up has, and any more that have a name. */
export function playerIndexes(values: Values, team: LobbyTeam, least: number): number[] {
  let count = least
  while (values[cellName(`player${count}`, team)]) count++
  return [...Array(count).keys()]
}

export function toRows(lobby: LobbyTeam[], values: Values, lineupSize: number) {
  return lobby.flatMap((team) => {
    const placement = asNumber(values[cellName('placement', team)])
    const kills = asNumber(values[cellName('kills', team)])
    if (placement === undefined && !kills) return []
    const players = playerIndexes(values, team, lineupSize).flatMap((index) => {
      const own = values[cellName(`kills${index}`, team)]?.trim()
      return values.byPlayer && own ? { name: values[cellName(`player${index}`, team)] ?? '', kills: Number(own) } : []
    })
    // A solo grid shows no players. The name is kept for the next screenshots, with the entry's own kills.
    const counted =
      lineupSize > 1 ? players : players.slice(0, 1).map(({ name }) => ({ name, kills: Number(kills) || 0 }))
    return {
      row: team.slot,
      entryId: team.entryId,
      name: team.name,
      placement,
      kills: kills ?? 0,
      players: counted.length > 0 ? counted : undefined,
    }
  })
}

export function gridFaults(rows: ReturnType<typeof toRows>, lobbySize: number): Values {
  const teamInSlot = (slot: number) => ({ entryId: rows.find(({ row }) => row === slot)?.entryId ?? '' })
  return Object.fromEntries(
    findResultFaults(rows, lobbySize, 'slot').map(({ row, field, message }) => [
      cellName(field, teamInSlot(row)),
      say(message),
    ]),
  )
}

/** The rows as numbers, to compare with a result that stands. */
export function asFinishes(rows: ReturnType<typeof toRows>) {
  return rows.map((row) => ({ ...row, placement: Number(row.placement), kills: Number(row.kills) }))
}
