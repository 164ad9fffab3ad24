import { KeyRound } from 'lucide-react'
import type { z } from 'zod'
import { roomInput } from '#contract/matches.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { serverNow } from '#ui/clock.ts'
import { DialogButton, useQuestion } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import { Notice } from '#ui/states.tsx'
import { fromLocalInput, toLocalInput, zoneName } from '#ui/time.tsx'
import { changeRoom } from './change-match.ts'
import type { Match } from './queries.ts'
import { useDoubts } from './use-doubts.ts'

export function PasswordSeen({ match }: { match: Match }) {
  if (!match.passwordSeen) return null
  return (
    <Notice tone="live" icon={KeyRound}>
      {t('A team that has left could see the password of {match}. Change it in the game, and then here.', {
        match: shownMatchName(match.name),
      })}
    </Notice>
  )
}

export function RoomButton({ match }: { match: Match }) {
  return (
    <DialogButton
      label={match.hasRoom ? t('Change room') : t('Set room')}
      title={t('Room of {match}', { match: shownMatchName(match.name) })}
    >
      {(close) => <RoomForm match={match} save={(body) => changeRoom(match, body).then(close)} />}
    </DialogButton>
  )
}

function RoomForm({ match, save }: { match: Match; save: (body: z.input<typeof roomInput>) => Promise<void> }) {
  const [ask, question] = useQuestion()
  const [attempt, doubt] = useDoubts()
  async function checkAndSave(body: z.input<typeof roomInput>): Promise<boolean> {
    const late = Date.parse(body.releaseAt ?? '') > Math.max(Date.parse(match.startsAt), serverNow())
    const consequence = t('Players will not see the room when {match} is due to start.', {
      match: shownMatchName(match.name),
    })
    const confirmed =
      !late || (await ask({ title: t('Release after the start?'), consequence, confirm: t('Save anyway') }))
    return confirmed && attempt((askFirst) => save({ ...body, askFirst }))
  }
  return (
    <>
      <EditForm
        schema={roomInput}
        defaults={{
          roomId: match.roomId ?? '',
          password: match.password ?? '',
          releaseAt: toLocalInput(match.releaseAt),
        }}
        partOf={(control) => (control === 'password' ? 'roomId' : control)}
        prepare={({ releaseAt = '', ...values }) => ({ ...values, releaseAt: fromLocalInput(releaseAt) })}
        submit={t('Save room')}
        onSubmit={checkAndSave}
      >
        <div className="grid grid-cols-2 gap-4">
          <TextField name="roomId" label={t('Room ID')} inputMode="numeric" />
          <TextField name="password" label={t('Password')} autoCapitalize="none" spellCheck={false} />
        </div>
        <TextField
          name="releaseAt"
          label={t('Release to players ({zone})', { zone: zoneName() })}
          type="datetime-local"
          hint={t('Until then only staff can see the room.')}
        />
      </EditForm>
      {question}
      {doubt}
    </>
  )
}
