import { FlagOff } from 'lucide-react'
import { otherSide } from '#rules/duels/duel.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { changeDuel, nameOf, type SideProps, seenEntryIds } from './use-duel.ts'

export default function GiveUp({ duel, side }: SideProps) {
  const entryIds = seenEntryIds(duel)
  if (!entryIds) return null
  return (
    <ConfirmButton
      variant="quiet"
      icon={FlagOff}
      label="Give up this duel"
      title="Give up this duel?"
      consequence={`${nameOf(duel, otherSide(side))} wins at once, by forfeit. You cannot undo this.`}
      confirm="Give up"
      onConfirm={() => changeDuel(duel, 'PUT /duels/:id/result', { body: { forfeits: [entryIds[side]], entryIds } })}
    />
  )
}
