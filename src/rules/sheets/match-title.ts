import { joined, type Words } from '../messages.ts'
import { shownMatchName } from '../shown-names.ts'

/** "Match 2", or "Match 2, game2.csv" where there are several files. */
export function titleOf({ label, file }: { label: string; file?: string | null }): Words {
  return joined([shownMatchName(label), file], ', ')
}
