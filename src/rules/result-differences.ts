import { counted } from './words.ts'

interface Line {
  entryId: string
  name: string
  placement: number
  kills: number
}

function describeFinish(rows: readonly Line[], entryId: string): string {
  const row = rows.find((row) => row.entryId === entryId)
  return row ? `place ${row.placement}, ${counted(row.kills, 'kill')}` : 'did not play'
}

/** A sentence for each team whose place or kills differ. */
export function describeDifferences(before: readonly Line[], after: readonly Line[]): string[] {
  const names = new Map([...after, ...before].map(({ entryId, name }) => [entryId, name]))
  return [...names].flatMap(([id, name]) => {
    const was = describeFinish(before, id)
    const is = describeFinish(after, id)
    return was === is ? [] : `${name}: ${was} → ${is}`
  })
}
