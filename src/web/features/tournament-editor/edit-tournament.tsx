import { useEffect, useEffectEvent, useRef } from 'react'
import { useFormContext } from 'react-hook-form'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { amendmentInput } from '#contract/amendments.ts'
import type { Wire } from '#contract/calls.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { toAmendment } from './amendment-values.ts'
import { Edited } from './fixed.tsx'
import { fixedReverts } from './fixed-values.ts'
import { TournamentForm } from './tournament-form.tsx'

const BECAME_FIXED = t('A setting that you changed is now fixed, so it is back as it was. Your other changes are kept')

interface Props {
  tournament: Tournament
  stored: Values
  onDone: () => unknown
}

/** For a draft and for a published tournament, whose changes are previewed first, since others then hear of them. */
export function EditTournament({ tournament, stored, onDone }: Props) {
  const [ask, question] = useQuestion()
  const params = { id: tournament._id }
  const isDraft = tournament.status === 'draft'
  const defaults = { ...stored, moveMatches: 'yes' }

  async function save(body: Wire<'POST /tournaments/:id/amendments', 'body'>) {
    if (!isDraft) {
      const { effects } = await api('POST /tournaments/:id/amendment-preview', { params, body })
      if (effects.length === 0) {
        toast.success(t('There is nothing new to save'))
        return onDone()
      }
      const consequence = <Effects effects={effects} />
      const agreed = await ask({ title: t('Save these changes?'), consequence, confirm: t('Save the changes') })
      if (!agreed) return false
    }
    await change('POST /tournaments/:id/amendments', { params, body })
    if (!isDraft) toast.success(t('Saved'))
    return onDone()
  }

  return (
    <Edited value={tournament}>
      <TournamentForm
        edits
        schema={amendmentInput}
        defaults={defaults}
        draft={`tournament ${params.id}`}
        prepare={(values) => toAmendment(stored, values)}
        onSubmit={save}
        onCancel={onDone}
        cancel={t('Discard the changes')}
      >
        <RevertFixed tournament={tournament} stored={defaults} />
      </TournamentForm>
      {question}
    </Edited>
  )
}

/** Puts back a setting that was changed here and has become fixed meanwhile. */
function RevertFixed({ tournament, stored }: Omit<Props, 'onDone'>) {
  const { getValues } = useFormContext<Values>()
  const [, set] = useValues()
  // What the controls would hold had nothing been typed. It lags behind what is stored in a list that is being edited.
  const untyped = useRef(stored)
  const revert = useEffectEvent(() => {
    const values = getValues()
    const reverts = fixedReverts(tournament, stored, values)
    const wasTyped = (control: string) => (values[control] ?? '') !== (untyped.current[control] ?? '')
    const losesTyping = Object.keys(reverts).some(wasTyped)
    const asStored = Object.entries(values).filter(([control, text]) => text === (stored[control] ?? ''))
    untyped.current = { ...untyped.current, ...Object.fromEntries(asStored), ...reverts }
    set(reverts)
    if (losesTyping) toast.notice(BECAME_FIXED)
  })
  useEffect(() => revert())
  return null
}
