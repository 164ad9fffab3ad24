import { msg, type Words } from './messages.ts'

interface Line {
  entryId: string
  name: Words
  placement: number
  kills: number
}

function describeFinish(line?: Line): Words {
  if (!line) return msg('did not play')
  return msg('place {place}, {kills, plural, one {# kill} other {# kills}}', {
    place: line.placement,
    kills: line.kills,
  })
}

/** A sentence for each team whose place or kills differ. */
export function describeDifferences(before: readonly Line[], after: readonly Line[]): Words[] {
  const names = new Map([...after, ...before].map(({ entryId, name }) => [entryId, name]))
  return [...names].flatMap(([id, team]) => {
    const was = before.find(({ entryId }) => entryId === id)
    const is = after.find(({ entryId }) => entryId === id)
    if (was?.placement === is?.placement && was?.kills === is?.kills) return []
    return msg('{team}: {before} → {after}', { team, before: describeFinish(was), after: describeFinish(is) })
  })
}
