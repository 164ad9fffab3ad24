import { Undo2 } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { Confirmation, DialogButton } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { toast } from '#ui/toast.tsx'

interface Props {
  entry: { _id: string; name: string }
  onDone: () => void
}

/** For an entry that missed its check-in. */
export function TakeBack(props: Props) {
  return (
    <DialogButton icon={Undo2} label="Take back" title={`Take ${props.entry.name} back?`}>
      {(close) => <ConfirmTakingBack {...props} close={close} />}
    </DialogButton>
  )
}

function ConfirmTakingBack({ entry: { _id: id, name }, onDone, close }: Props & { close: () => void }) {
  const params = { id }
  async function takeBack(): Promise<void> {
    await change('POST /entries/:id/readmission', { params })
    toast.success(`${name} is back`)
    onDone()
  }
  return (
    <Previewed query={useCall('POST /entries/:id/readmission-preview', { params })}>
      {({ effects }) => (
        <Confirmation
          consequence={<Effects effects={effects} />}
          confirm="Take it back"
          onConfirm={takeBack}
          close={close}
        />
      )}
    </Previewed>
  )
}
