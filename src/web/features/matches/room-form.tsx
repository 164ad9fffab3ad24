import { KeyRound } from 'lucide-react'
import type { z } from 'zod'
import { roomInput } from '#contract/matches.ts'
import { serverNow } from '#ui/clock.ts'
import { DialogButton, useQuestion } from '#ui/dialog.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Notice } from '#ui/states.tsx'
import { fromLocalInput, toLocalInput, zoneName } from '#ui/time.tsx'
import { changeRoom } from './change-match.ts'
import type { Match } from './queries.ts'
import { useDoubts } from './use-doubts.ts'

export function PasswordSeen({ match }: { match: Match }) {
  if (!match.passwordSeen) return null
  return (
    <Notice tone="live" icon={KeyRound}>
      A team that has left could see the password of {match.name}. Change it in the game, and then here.
    </Notice>
  )
}

export function RoomButton({ match }: { match: Match }) {
  return (
    <DialogButton label={match.hasRoom ? 'Change room' : 'Set room'} title={`Room of ${match.name}`}>
      {(close) => <RoomForm match={match} save={(body) => changeRoom(match, body).then(close)} />}
    </DialogButton>
  )
}

function RoomForm({ match, save }: { match: Match; save: (body: z.input<typeof roomInput>) => Promise<void> }) {
  const [ask, question] = useQuestion()
  const [attempt, doubt] = useDoubts()
  async function checkAndSave(body: z.input<typeof roomInput>): Promise<boolean> {
    const late = Date.parse(body.releaseAt ?? '') > Math.max(Date.parse(match.startsAt), serverNow())
    const consequence = `Players will not see the room when ${match.name} is due to start.`
    const confirmed = !late || (await ask({ title: 'Release after the start?', consequence, confirm: 'Save anyway' }))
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
        submit="Save room"
        onSubmit={checkAndSave}
      >
        <div className="grid grid-cols-2 gap-4">
          <TextField name="roomId" label="Room ID" inputMode="numeric" />
          <TextField name="password" label="Password" autoCapitalize="none" spellCheck={false} />
        </div>
        <TextField
          name="releaseAt"
          label={`Release to players (${zoneName()})`}
          type="datetime-local"
          hint="Until then only staff can see the room."
        />
      </EditForm>
      {question}
      {doubt}
    </>
  )
}
