import type { ScreenRow } from '#rules/screens/cards.ts'

export interface RightRow {
  placement: number
  players: { kills: number }[]
}

export interface Marks {
  places: number
  rightPlaces: number
  counts: number
  rightCounts: number
  rows: number
  markedRows: number
  /** Rows that are wrong, or that are not there and leave no gap in the places to tell of it. */
  unmarkedErrors: number
}

const killsOf = ({ players }: RightRow) => players.map(({ kills }) => kills)

/** Holds a reading against the truth. A count is one player's. */
export function markReading(
  rows: readonly Pick<ScreenRow, 'placement' | 'players' | 'doubt'>[],
  truth: RightRow[],
): Marks {
  const readAt = (placement: number) => rows.find((row) => row.placement === placement)
  const isRight = (row: RightRow) =>
    truth.some((right) => right.placement === row.placement && killsOf(right).join() === killsOf(row).join())
  const rightCounts = truth.flatMap(({ placement, players }) =>
    players.filter(({ kills }, index) => readAt(placement)?.players[index]?.kills === kills),
  )
  const lastRead = Math.max(0, ...rows.map(({ placement }) => placement))
  const lostAtEnd = truth.filter(({ placement }) => placement > lastRead)
  return {
    places: truth.length,
    rightPlaces: truth.filter(({ placement }) => readAt(placement)).length,
    counts: truth.flatMap(killsOf).length,
    rightCounts: rightCounts.length,
    rows: rows.length,
    markedRows: rows.filter(({ doubt }) => doubt).length,
    unmarkedErrors: rows.filter((row) => !row.doubt && !isRight(row)).length + lostAtEnd.length,
  }
}
