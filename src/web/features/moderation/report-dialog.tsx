import { lazy, Suspense } from 'react'
import { useMe } from '#app/me.ts'
import { LogInLink } from '#app/page.tsx'
import { change } from '#app/queries.ts'
import { useUserId } from '#app/session.ts'
import { complaintInput } from '#contract/moderation.ts'
import { PART_NAMES, PARTS_OF } from '#rules/moderation.ts'
import { Dialog } from '#ui/dialog.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import type { Reported } from './report-button.tsx'

const Review = lazy(async () => ({ default: (await import('./review.tsx')).Review }))

type Props = Reported & { onClose: () => void }

/** An operator has nobody to report to, and is shown what they can remove. */
export default function ReportDialog(props: Props) {
  const { kind, id, name, onClose } = props
  const signedIn = useUserId()
  if (useMe().data?.isOperator) {
    return (
      <Dialog title={t('Review {name}', { name })} onClose={onClose}>
        <Suspense fallback={<Skeleton />}>
          <Review kind={kind} id={id} />
        </Suspense>
      </Dialog>
    )
  }
  return (
    <Dialog title={t('Report {name}', { name })} onClose={onClose}>
      <p className="text-muted">
        {t(
          "Is something here abusive, or does it pretend to be someone else? The site's operator will look at it. Its owner is not told who reported it.",
        )}
      </p>
      {signedIn ? <ReportForm {...props} /> : <LogInLink variant="primary">{t('Log in to report')}</LogInLink>}
    </Dialog>
  )
}

function ReportForm({ kind, id, part = 'name', onClose }: Props) {
  const options = PARTS_OF[kind].map((value) => ({ value, label: say(PART_NAMES[value]) }))
  return (
    <Form
      schema={complaintInput}
      defaults={{ part }}
      draft={`report ${id}`}
      submit={t('Send the report')}
      onSubmit={async (body) => {
        toast.answer(await change('POST /content/:kind/:id/complaints', { params: { kind, id }, body }))
        onClose()
      }}
    >
      <SelectField name="part" label={t('What is wrong')} options={options} />
      <TextField name="note" label={t('Details')} hint={t('You can leave this empty.')} />
    </Form>
  )
}
