import { ClipboardPaste } from 'lucide-react'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { matchCalls } from '#contract/matches.ts'
import { Facts } from '#ui/card.tsx'
import { useQuestion } from '#ui/dialog.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Stage } from '../tournaments/tournament.ts'
import { useDoubts } from './use-doubts.ts'

export function PasteRooms({ stage }: { stage: Stage }) {
  const [ask, question] = useQuestion()
  const [attempt, doubt] = useDoubts()
  const params = { id: stage._id }
  async function checkAndSave(body: { text: string }): Promise<boolean> {
    const rooms = await api('POST /stages/:id/rooms-preview', { params, body })
    const facts = rooms.map(({ name, roomId, password, replaces }) => [
      name,
      replaces ? t('{roomId} · {password} (replaces its room)', { roomId, password }) : `${roomId} · ${password}`,
    ])
    const consequence = (
      <div className="text-text">
        <Facts facts={Object.fromEntries(facts)} />
      </div>
    )
    const confirmed = await ask({
      title: t('Set {count, plural, one {# room} other {# rooms}}?', { count: rooms.length }),
      consequence,
      confirm: t('Set the rooms'),
    })
    if (!confirmed) return false
    return attempt((askFirst) =>
      change('PUT /stages/:id/rooms', { params, body: { rooms, askFirst } }).then(toast.answer),
    )
  }
  return (
    <FormButton
      button={{ icon: ClipboardPaste, label: t('Paste rooms'), title: t('Paste rooms') }}
      schema={matchCalls['POST /stages/:id/rooms-preview'].body}
      submit={t('Check the rooms')}
      onSubmit={checkAndSave}
    >
      <TextArea
        name="text"
        label={t('Rooms')}
        rows={6}
        placeholder={t('Group 1, 4471920, kite\nGroup 2, 4471955, owl7')}
        hint={t(
          "Group, room ID and password on each line. Each goes to its group's next match without a room, unless you name one, such as M2.",
        )}
      />
      {question}
      {doubt}
    </FormButton>
  )
}
