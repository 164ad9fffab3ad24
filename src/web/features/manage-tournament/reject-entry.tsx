import { UserX } from 'lucide-react'
import { useState } from 'react'
import { change, useCall } from '#app/queries.ts'
import { rejectionInput } from '#contract/entries.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { Checkbox, TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'

interface Props {
  entry: { _id: string; name: string }
  /** It is one action, which after the draw is called taking out. */
  isDrawn: boolean
  onDone: () => void
}

export function RejectEntry(props: Props) {
  const { entry, isDrawn } = props
  const label = isDrawn ? t('Take out') : t('Reject##entry')
  const title = isDrawn ? t('Take {team} out?', { team: entry.name }) : t('Reject {team}?', { team: entry.name })
  return (
    <DialogButton icon={UserX} label={label} title={title}>
      {() => <RejectionForm {...props} />}
    </DialogButton>
  )
}

function RejectionForm({ entry, isDrawn, onDone }: Props) {
  const params = { id: entry._id }
  const [noShow, setNoShow] = useState(false)
  const [bar, setBar] = useState(false)
  const plain = useCall('POST /entries/:id/rejection-preview', { params, body: { noShow: false } })
  const chosen = useCall('POST /entries/:id/rejection-preview', { params, body: { noShow } })
  return (
    <Previewed query={plain}>
      {({ mayBeNoShow }) => (
        <Form
          schema={rejectionInput}
          submit={isDrawn ? t('Take the team out') : t('Reject the entry')}
          onSubmit={({ reason }) =>
            change('POST /entries/:id/rejection', { params, body: { reason, noShow, bar } }).then(onDone)
          }
        >
          <Previewed query={chosen}>
            {({ effects }) => (
              <div className="text-muted">
                <Effects effects={effects} />
              </div>
            )}
          </Previewed>
          <TextField name="reason" label={t('Reason')} />
          <div>
            {mayBeNoShow && (
              <Checkbox checked={noShow} onToggle={setNoShow}>
                {t('It did not turn up')}
              </Checkbox>
            )}
            <Checkbox checked={bar} onToggle={setBar}>
              {t('Do not let it, or its players, enter this event again')}
            </Checkbox>
          </div>
        </Form>
      )}
    </Previewed>
  )
}
