import { z } from 'zod'
import { Button } from '#ui/button.tsx'
import { Form, type Values } from '#ui/form/form.tsx'
import { deviceStore } from '#ui/storage.ts'
import { AdmissionFields } from '../questions/admission-fields.tsx'
import { admissionBody, admissionFaults, admissionFieldOf } from '../questions/admission-values.ts'
import { asksMore } from '../questions/asks-more.ts'
import { forgetPicturesIn } from '../questions/kept-pictures.ts'
import type { Tournament } from '../tournaments/tournament.ts'

export type Admission = Awaited<ReturnType<typeof admissionBody>>

interface Props {
  tournament: Tournament
  submit: string
  whyNot?: string
  onSubmit: (admission?: Admission) => Promise<void>
}

const checkedByHand = z.object({})

/** The end of an accounts-only registration: the organizer's questions, if there are any, and the button. */
export default function AdmissionForm({ tournament, submit, whyNot, onSubmit }: Props) {
  if (!asksMore(tournament)) {
    return (
      <>
        <AdmissionFields tournament={tournament} />
        <Button variant="primary" whyNot={whyNot} onClick={() => onSubmit()}>
          {submit}
        </Button>
      </>
    )
  }

  async function send(values: Values): Promise<void> {
    const admission = await admissionBody(tournament, values)
    await onSubmit(admission)
    forgetPicturesIn(values)
  }

  return (
    <Form
      schema={checkedByHand}
      draft={`answers ${tournament._id}`}
      store={deviceStore}
      check={(values) => ({ ...admissionFaults(tournament, values), ...(whyNot && { lineup: whyNot }) })}
      fieldOf={admissionFieldOf}
      submit={submit}
      onSubmit={(_, values) => send(values)}
    >
      <AdmissionFields tournament={tournament} />
    </Form>
  )
}
