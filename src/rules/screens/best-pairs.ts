import { munkres } from 'munkres'

/** The column for each row, by which the scores add up to most. A row has none where its score there would be 0. */
export function bestPairs(scores: readonly (readonly number[])[]): (number | undefined)[] {
  const costs = scores.map((row) => row.map((score) => -score))
  const columnOfRow = new Map(munkres(costs))
  return scores.map((row, index) => {
    const column = columnOfRow.get(index)
    return column !== undefined && row[column] ? column : undefined
  })
}
