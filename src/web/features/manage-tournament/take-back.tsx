import { Undo2 } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { Confirmation, DialogButton } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'

interface Props {
  entry: { _id: string; name: string }
  onDone: () => void
}

/** For an entry that missed its check-in. */
export function TakeBack(props: Props) {
  return (
    <DialogButton icon={Undo2} label={t('Take back##entry')} title={t('Take {team} back?', { team: props.entry.name })}>
      {(close) => <ConfirmTakingBack {...props} close={close} />}
    </DialogButton>
  )
}

function ConfirmTakingBack({ entry: { _id: id, name }, onDone, close }: Props & { close: () => void }) {
  const params = { id }
  async function takeBack(): Promise<void> {
    await change('POST /entries/:id/readmission', { params })
    toast.success(t('{team} is back', { team: name }))
    onDone()
  }
  return (
    <Previewed query={useCall('POST /entries/:id/readmission-preview', { params })}>
      {({ effects }) => (
        <Confirmation
          consequence={<Effects effects={effects} />}
          confirm={t('Take it back##entry')}
          onConfirm={takeBack}
          close={close}
        />
      )}
    </Previewed>
  )
}
