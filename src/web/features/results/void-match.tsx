import { Ban } from 'lucide-react'
import { change } from '#app/queries.ts'
import { voidInput } from '#contract/results.ts'
import { shownMatchName } from '#rules/shown-names.ts'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { fromLocalInput, zoneName } from '#ui/time.tsx'
import type { Match } from '../matches/queries.ts'
import { useDoubts } from '../matches/use-doubts.ts'
import { useCorrection } from './use-correction.ts'

export function VoidMatch({ match: { _id: id, name, revision }, open }: { match: Match; open: boolean }) {
  const [attempt, question] = useCorrection()
  const [attemptReplay, doubt] = useDoubts()
  return (
    <FormButton
      button={{
        variant: 'quiet',
        icon: Ban,
        label: null,
        'aria-label': t('Void {match}', { match: shownMatchName(name) }),
        title: t('Void {match}?', { match: shownMatchName(name) }),
      }}
      schema={voidInput}
      prepare={({ reason, replayAt = '' }) => ({ reason, revision, replayAt: fromLocalInput(replayAt) })}
      submit={t('Void the match')}
      onSubmit={(body) =>
        attemptReplay((askFirst) =>
          attempt((confirm) =>
            change('POST /matches/:id/void', { params: { id }, body: { ...body, confirm, askFirst } }),
          ),
        )
      }
    >
      <p className="text-muted">{t('It counts nowhere, and everyone sees the reason. Its history stays.')}</p>
      <TextField name="reason" label={t('Reason')} />
      {open && (
        <TextField
          name="replayAt"
          label={t('Replay at ({zone})', { zone: zoneName() })}
          type="datetime-local"
          hint={t('Leave it empty for no replay.')}
        />
      )}
      {question}
      {doubt}
    </FormButton>
  )
}
