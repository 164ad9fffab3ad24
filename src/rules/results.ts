import { msg, type Words } from './messages.ts'

export const MOST_KILLS = 999
export const LARGEST_LOBBY = 100

/** One line of a match's result as somebody gave it. `row` is the number they know it by. */
export interface GivenFinish {
  row: number
  entryId: string
  name: Words
  placement: unknown
  kills: unknown
  players?: readonly { name: string; kills: number }[]
}

export interface RowFault {
  row: number
  field: 'entryId' | 'placement' | 'kills'
  message: Words
}

export const sumOfKills = (players: readonly { kills: number }[]) => players.reduce((sum, { kills }) => sum + kills, 0)

/** Everything wrong with one match's result, so that it can be mended in one go. A grid numbers its rows by slot. */
export function findResultFaults(
  finishes: readonly GivenFinish[],
  lobbySize: number,
  numberedBy: 'row' | 'slot' = 'row',
): RowFault[] {
  const faults: RowFault[] = []
  const byEntry = new Map<string, GivenFinish>()
  const byPlace = new Map<number, GivenFinish>()

  for (const finish of finishes) {
    const { row, entryId, name, placement, kills, players = [] } = finish
    const fault = (field: RowFault['field'], message: Words) => faults.push({ row, field, message })

    const sameEntry = byEntry.get(entryId)
    if (sameEntry)
      fault('entryId', msg('{name} is listed twice in this match (also row {row})', { name, row: sameEntry.row }))
    else byEntry.set(entryId, finish)

    if (isWithin(placement, 1, lobbySize)) {
      const samePlace = byPlace.get(placement)
      if (samePlace) fault('placement', describeSharedPlace(placement, samePlace, numberedBy))
      else byPlace.set(placement, finish)
    } else {
      fault('placement', describeWrongPlace(placement, lobbySize))
    }

    if (!isWithin(kills, 0, MOST_KILLS)) fault('kills', describeWrongKills(kills))
    else if (players.length > 0 && sumOfKills(players) !== kills) {
      fault(
        'kills',
        msg('The players of {team} have {sum} kills together, and the team has {kills}', {
          team: name,
          sum: sumOfKills(players),
          kills,
        }),
      )
    }
  }
  return faults
}

export function describeFault({ row, message }: { row?: number; message: Words }): Words {
  return row === undefined ? message : msg('Row {row}: {fault}', { row, fault: message })
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
}

const isEmpty = (value: unknown) => value === undefined || value === null || value === ''
const quote = (value: unknown) => JSON.stringify(value).slice(0, 40)

function describeWrongPlace(place: unknown, most: number): Words {
  if (isEmpty(place)) return msg('The place must be a whole number from 1 to {most}, but it is empty', { most })
  return msg('The place must be a whole number from 1 to {most}, not {given}', { most, given: quote(place) })
}

function describeSharedPlace(place: number, { name: team, row }: GivenFinish, numberedBy: 'row' | 'slot'): Words {
  if (numberedBy === 'slot')
    return msg('Place {place} is given twice (also {team}, slot {slot})', { place, team, slot: row })
  return msg('Place {place} is given twice (also {team}, row {row})', { place, team, row })
}

function describeWrongKills(kills: unknown): Words {
  if (isEmpty(kills)) return msg('Kills must be a count from 0 to {most}, but it is empty', { most: MOST_KILLS })
  return msg('Kills must be a count from 0 to {most}, not {given}', { most: MOST_KILLS, given: quote(kills) })
}

/** The `count` that have most kills and all who are level with the last of them, in the order given. */
export function withMostKills<T extends { kills: number }>(all: readonly T[], count: number): T[] {
  const ascending = Int32Array.from(all.map(({ kills }) => kills)).sort()
  const fewest = ascending.at(-count) ?? 0
  return all.filter(({ kills }) => kills >= fewest)
}
