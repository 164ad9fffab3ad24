import type { Wire } from '#contract/calls.ts'
import { counted } from '#rules/words.ts'

type Line = Pick<Wire<'GET /matches/:id/history'>[number]['rows'][number], 'entryId' | 'name' | 'placement' | 'kills'>

function describeFinish(rows: Line[], entryId: string): string {
  const row = rows.find((row) => row.entryId === entryId)
  return row ? `place ${row.placement}, ${counted(row.kills, 'kill')}` : 'did not play'
}

/** A sentence for each team whose place or kills differ. */
export function describeDifferences(before: Line[], after: Line[]): string[] {
  const names = new Map([...after, ...before].map(({ entryId, name }) => [entryId, name]))
  return [...names].flatMap(([id, name]) => {
    const was = describeFinish(before, id)
    const is = describeFinish(after, id)
    return was === is ? [] : `${name}: ${was} → ${is}`
  })
}
