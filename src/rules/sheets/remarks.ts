import { msg, type Words } from '../messages.ts'
import { describeFault } from '../results.ts'
import { groupBy } from './group-by.ts'
import type { Remark } from './lines.ts'
import type { GivenMatch } from './matches.ts'

export interface Remarks {
  /** A sentence for each line that is not counted. */
  passedOver: Words[]
  /** What the reader could count, but may have counted wrongly. */
  doubts: Words[]
}

/** Gives each remark to the match that stands nearest to it. A tab without any match is passed over as a whole. */
export function shareOutRemarks(remarks: readonly Remark[], matches: readonly GivenMatch[]) {
  const ofMatches = matches.map((): Remarks => ({ passedOver: [], doubts: [] }))
  const elsewhere: Words[] = []
  const labels = new Set(matches.map(({ label }) => label))
  const told = remarks.filter(({ isDoubt, text = '' }) => isDoubt || !labels.has(text))
  const results = matches.flatMap(({ lines, where }, index) => lines.map(({ row }) => ({ tab: where.tab, row, index })))
  const resultsByTab = groupBy(results, ({ tab }) => tab)

  for (const [tab, ofTab] of groupBy(told, (remark) => remark.tab)) {
    const rows = resultsByTab.get(tab)?.sort((a, b) => a.row - b.row)
    if (!rows) {
      elsewhere.push(...describeAway(tab, ofTab))
      continue
    }
    let at = 0
    for (const remark of ofTab.sort((a, b) => a.row - b.row)) {
      const distance = (index: number) => Math.abs((rows[index]?.row ?? Number.POSITIVE_INFINITY) - remark.row)
      while (distance(at + 1) <= distance(at)) at++
      const own = ofMatches[rows[at]?.index ?? 0]
      if (remark.isDoubt) own?.doubts.push(describeFault(remark))
      else own?.passedOver.push(describeFault(remark))
    }
  }
  return { ofMatches, elsewhere }
}

function describeAway(tab: string, remarks: readonly Remark[]): Words[] {
  if (!tab) return remarks.map(describeFault)
  return [msg('Tab "{tab}" has no match, and its text is passed over.', { tab })]
}
