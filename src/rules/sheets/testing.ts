import fc from 'fast-check'
import writeWorkbook from 'write-excel-file/node'
import { inEnglish } from '../reader.ts'
import { describeFault } from '../results.ts'
import { PRESETS } from '../scoring.ts'
import { SheetError } from './cells.ts'
import { readSheets, type Sheet } from './read-sheet.ts'

type Content = string | Uint8Array

function withEnglishRemarks(sheet: Sheet): Sheet {
  const matches = sheet.matches.map((match) => ({
    ...match,
    passedOver: match.passedOver.map(inEnglish),
    doubts: match.doubts.map(inEnglish),
  }))
  return { ...sheet, matches, passedOver: sheet.passedOver.map(inEnglish) }
}

export const read = (content: Content, choices = {}) =>
  readSheets([{ name: 'results', bytes: Buffer.from(content) }], choices).then(withEnglishRemarks)

export function readFiles(files: Record<string, Content>) {
  return readSheets(Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }))).then(
    worded,
  )
}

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
    return error.faults.map(describeFault).map(inEnglish)
  }
}

export function workbook(tabs: Record<string, (string | number | null)[][]>): Promise<Buffer> {
  return writeWorkbook(Object.entries(tabs).map(([sheet, data]) => ({ sheet, data }))).toBuffer()
}

/** Checks a property that has to wait, on the same inputs every run. */
export function forEach<T>(inputs: fc.Arbitrary<T>, check: (input: T) => Promise<void>): Promise<void> {
  return fc.assert(fc.asyncProperty(inputs, check), { seed: 20_270_126, numRuns: 100 })
}

type LoggedTeam = [name: string, ...players: [name: string, uid: number | string, kills: number][]]

/** As Free Fire's observer client writes it, for teams in their order of finishing. */
export function observerLog(...teams: LoggedTeam[]): string {
  const line = (fields: object) => Object.entries(fields).map(([key, value]) => `${key}: ${String(value).padEnd(20)} `)
  const lines = teams.flatMap(([TeamName, ...players], index) => {
    const KillScore = players.reduce((sum, [, , kills]) => sum + kills, 0)
    const RankScore = PRESETS.freefire.placementPoints[index] ?? 0
    const team = line({ TeamName, Rank: index + 1, KillScore, RankScore, TotalScore: KillScore + RankScore })
    return [team, ...players.map(([NAME, ID, KILL]) => line({ NAME, ID, KILL }))]
  })
  return lines.map((fields) => `${fields.join('')}\r\n`).join('')
}
