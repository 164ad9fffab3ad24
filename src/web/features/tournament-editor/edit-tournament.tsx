import { useEffect, useEffectEvent, useRef } from 'react'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import { amendmentInput } from '#contract/amendments.ts'
import type { Wire } from '#contract/calls.ts'
import { useQuestion } from '#ui/dialog.tsx'
import { Effects } from '#ui/effects.tsx'
import { useValues, type Values } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { toAmendment, untouchedChanges } from './amendment-values.ts'
import { Edited } from './fixed.tsx'
import { fixedReverts } from './fixed-values.ts'
import { TournamentForm } from './tournament-form.tsx'

const BECAME_FIXED = 'A setting that you changed is now fixed, so it is back as it was. Your other changes are kept'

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
        toast.success('There is nothing new to save')
        return onDone()
      }
      const consequence = <Effects effects={effects} />
      const agreed = await ask({ title: 'Save these changes?', consequence, confirm: 'Save the changes' })
      if (!agreed) return false
    }
    await change('POST /tournaments/:id/amendments', { params, body })
    if (!isDraft) toast.success('Saved')
    return onDone()
  }

  return (
    <Edited value={tournament}>
      <TournamentForm
        schema={amendmentInput}
        defaults={defaults}
        // What was typed over older values would undo the newer ones after a reload.
        draft={`tournament ${params.id} ${JSON.stringify(stored)}`}
        prepare={(values) => toAmendment(stored, values)}
        onSubmit={save}
        onCancel={onDone}
        cancel="Discard the changes"
      >
        <FollowStored tournament={tournament} stored={defaults} />
      </TournamentForm>
      {question}
    </Edited>
  )
}

/** Takes in what another admin saves, and keeps what has been typed here, unless that setting has become fixed. */
function FollowStored({ tournament, stored }: Omit<Props, 'onDone'>) {
  const [values, set] = useValues()
  const earlier = useRef(stored)
  // What the controls would hold had nothing been typed. It lags behind what is stored in a list that is being edited.
  const untyped = useRef(stored)
  const follow = useEffectEvent(() => {
    const changes = untouchedChanges(earlier.current, stored, values)
    earlier.current = stored
    const reverts = fixedReverts(tournament, stored, { ...values, ...changes })
    const wasTyped = (control: string) => (values[control] ?? '') !== (untyped.current[control] ?? '')
    const losesTyping = Object.keys(reverts).some(wasTyped)
    untyped.current = { ...untyped.current, ...changes, ...reverts }
    set({ ...changes, ...reverts })
    if (losesTyping) toast.notice(BECAME_FIXED)
  })
  useEffect(() => follow())
  return null
}
