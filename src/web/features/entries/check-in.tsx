import { change } from '#app/queries.ts'
import { CheckInStep } from '../tournaments/check-in-step.tsx'
import type { OwnEntry } from './own-entry.ts'

/** Nothing for an entry that needs no check-in. */
export function CheckIn({ entry: { _id: id, status, checkIn, checkedInAt } }: { entry: OwnEntry }) {
  if (!checkIn || status !== 'confirmed') return null
  return (
    <CheckInStep
      {...checkIn}
      checkedInAt={checkedInAt}
      required
      onCheckIn={() => change('POST /entries/:id/check-in', { params: { id } })}
    />
  )
}
