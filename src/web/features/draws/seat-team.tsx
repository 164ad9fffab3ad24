import { useState } from 'react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Confirmation, Dialog } from '#ui/dialog.tsx'
import { Effects, Previewed } from '#ui/effects.tsx'
import { Checkbox } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'
import type { Group } from '../matches/queries.ts'

export type Seating = Pick<Wire<'POST /groups/:id/slots', 'body'>, 'entryId' | 'name' | 'replaces' | 'moves'>

interface Props {
  groupId: string
  seating: Seating
  title: string
  confirm: string
  onSeated: (group: Group) => void
  onClose: () => void
}

/** Says what seating a team will do, and asks. */
export function SeatTeamDialog({ groupId, seating, title, confirm, onSeated, onClose }: Props) {
  const params = { id: groupId }
  const [isNoShow, setIsNoShow] = useState(true)
  const [isFree, setIsFree] = useState(false)
  const plain = useCall('POST /groups/:id/slots-preview', { params, body: seating })
  const { mayBeNoShow, mayPay } = plain.data ?? {}
  const body = { ...seating, noShow: (mayBeNoShow && isNoShow) || undefined, pays: (mayPay && !isFree) || undefined }
  const chosen = useCall('POST /groups/:id/slots-preview', { params, body })
  return (
    <Dialog title={title} onClose={onClose}>
      {(mayBeNoShow || mayPay) && (
        <div>
          {mayBeNoShow && (
            <Checkbox checked={isNoShow} onToggle={setIsNoShow}>
              {t('The team that leaves did not turn up')}
            </Checkbox>
          )}
          {mayPay && (
            <Checkbox checked={isFree} onToggle={setIsFree}>
              {t('Admit the new team without its fee')}
            </Checkbox>
          )}
        </div>
      )}
      <Previewed query={chosen}>
        {({ effects }) => (
          <Confirmation
            consequence={<Effects effects={effects} />}
            confirm={confirm}
            onConfirm={() => change('POST /groups/:id/slots', { params, body }).then(onSeated)}
            close={onClose}
          />
        )}
      </Previewed>
    </Dialog>
  )
}
