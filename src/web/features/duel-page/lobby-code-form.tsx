import { KeyRound } from 'lucide-react'
import { duelRoomInput } from '#contract/duels.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { changeDuel, type DuelProps } from './use-duel.ts'

export function LobbyCodeForm({ duel, onPosted }: DuelProps & { onPosted?: () => void }) {
  return (
    <Form
      schema={duelRoomInput}
      defaults={duel.room ?? undefined}
      submit={t('Post the code')}
      onSubmit={(body) => changeDuel(duel, 'PUT /duels/:id/room', { body }).then(onPosted)}
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField name="roomId" label={t('Lobby code')} autoCapitalize="none" spellCheck={false} />
        <TextField name="password" label={t('Password, if any')} autoCapitalize="none" spellCheck={false} />
      </div>
    </Form>
  )
}

export function LobbyCodeButton({ duel }: DuelProps) {
  const label = duel.hasRoom ? t('Change the code') : t('Set the code')
  return (
    <DialogButton icon={KeyRound} label={label} title={label}>
      {(close) => <LobbyCodeForm duel={duel} onPosted={close} />}
    </DialogButton>
  )
}
