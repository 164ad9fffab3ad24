import { msg, type Words } from './messages.ts'

// The reasons that we give ourselves are stored in English, in the columns that hold those which people type.

export const SIDES_CHANGED = 'Its sides have changed'
export const TOO_FEW_SLOTS_TAKEN = 'Fewer than two slots were taken'
export const NOT_PLAYED = 'It was not played'
export const TO_CORRECT_RESULTS = 'To correct the results'

const OWN_REASONS = new Map<string, Words>([
  [SIDES_CHANGED, msg('Its sides have changed')],
  [TOO_FEW_SLOTS_TAKEN, msg('Fewer than two slots were taken')],
  [NOT_PLAYED, msg('It was not played')],
  [TO_CORRECT_RESULTS, msg('To correct the results')],
])

/** Why a match is void, or a tournament cancelled or reopened, for a person to read. */
export function shownReason(reason: string): Words {
  return OWN_REASONS.get(reason) ?? reason
}
