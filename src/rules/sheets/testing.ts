import fc from 'fast-check'
import writeWorkbook from 'write-excel-file/node'
import { describeFault } from '../results.ts'
import { SheetError } from './cells.ts'
import { readSheet } from './read-sheet.ts'

type Content = string | Uint8Array

export const read = (content: Content) => readSheet(Buffer.from(content))

/** Each match as "team place kills" lines. */
export async function resultsIn(content: Content): Promise<string[][]> {
  const { matches } = await read(content)
  return matches.map(({ finishes }) => finishes.map(({ team, placement, kills }) => `${team} ${placement} ${kills}`))
}

export async function faultsIn(content: Content): Promise<string[]> {
  try {
    return (await read(content)) && []
  } catch (error) {
    if (!(error instanceof SheetError)) throw error
    return error.faults.map(describeFault)
  }
}

export function workbook(tabs: Record<string, (string | number | null)[][]>): Promise<Buffer> {
  return writeWorkbook(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBuffer()
}

/** Checks a property that has to wait, on the same inputs every run. */
export function forEach<T>(inputs: fc.Arbitrary<T>, check: (input: T) => Promise<void>): Promise<void> {
  return fc.assert(fc.asyncProperty(inputs, check), { seed: 20_270_126, numRuns: 100 })
}
