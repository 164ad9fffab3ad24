import { FlagOff } from 'lucide-react'
import { otherSide } from '#rules/duels/duel.ts'
import { ConfirmButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { changeDuel, nameOf, type SideProps, seenEntryIds } from './use-duel.ts'

export default function GiveUp({ duel, side }: SideProps) {
  const entryIds = seenEntryIds(duel)
  if (!entryIds) return null
  return (
    <ConfirmButton
      variant="quiet"
      icon={FlagOff}
      label={t('Give up this duel')}
      title={t('Give up this duel?')}
      consequence={t('{team} wins at once, by forfeit. You cannot undo this.', { team: nameOf(duel, otherSide(side)) })}
      confirm={t('Give up')}
      onConfirm={() => changeDuel(duel, 'PUT /duels/:id/result', { body: { forfeits: [entryIds[side]], entryIds } })}
    />
  )
}
