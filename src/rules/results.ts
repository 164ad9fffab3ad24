export const MOST_KILLS = 999
export const LARGEST_LOBBY = 100

/** One line of a match's result as somebody gave it. `row` is the number they know it by. */
export interface GivenFinish {
  row: number
  entryId: string
  name: string
  placement: unknown
  kills: unknown
  players?: readonly { name: string; kills: number }[]
}

export interface RowFault {
  row: number
  field: 'entryId' | 'placement' | 'kills'
  message: string
}

export const sumOfKills = (players: readonly { kills: number }[]) => players.reduce((sum, { kills }) => sum + kills, 0)

/** Everything wrong with one match's result, so that it can be mended in one go. */
export function findResultFaults(finishes: readonly GivenFinish[], lobbySize: number): RowFault[] {
  const faults: RowFault[] = []
  const byEntry = new Map<string, GivenFinish>()
  const byPlace = new Map<number, GivenFinish>()

  for (const finish of finishes) {
    const { row, entryId, name, placement, kills, players = [] } = finish
    const fault = (field: RowFault['field'], message: string) => faults.push({ row, field, message })

    const sameEntry = byEntry.get(entryId)
    if (sameEntry) fault('entryId', `${name} is listed twice in this match (also row ${sameEntry.row})`)
    else byEntry.set(entryId, finish)

    if (isWithin(placement, 1, lobbySize)) {
      const samePlace = byPlace.get(placement)
      if (samePlace)
        fault('placement', `Place ${placement} is given twice (also ${samePlace.name}, row ${samePlace.row})`)
      else byPlace.set(placement, finish)
    } else {
      fault('placement', `The place must be a whole number from 1 to ${lobbySize}, ${whatWasGiven(placement)}`)
    }

    if (!isWithin(kills, 0, MOST_KILLS))
      fault('kills', `Kills must be a count from 0 to ${MOST_KILLS}, ${whatWasGiven(kills)}`)
    else if (players.length > 0 && sumOfKills(players) !== kills) {
      fault('kills', `The players of ${name} have ${sumOfKills(players)} kills together, and the team has ${kills}`)
    }
  }
  return faults
}

export function describeFault({ row, message }: { row?: number; message: string }): string {
  return row === undefined ? message : `Row ${row}: ${message}`
}

function isWithin(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most
}

function whatWasGiven(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'but it is empty'
  return `not ${JSON.stringify(value).slice(0, 40)}`
}

/** The `count` that have most kills and all who are level with the last of them, in the order given. */
export function withMostKills<T extends { kills: number }>(all: readonly T[], count: number): T[] {
  const ascending = Int32Array.from(all.map(({ kills }) => kills)).sort()
  const fewest = ascending.at(-count) ?? 0
  return all.filter(({ kills }) => kills >= fewest)
}
