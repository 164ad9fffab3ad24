import { z } from 'zod'
import type { Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { fault } from './faults.ts'

export const MOST_PAISE = 2_000_000_000

export function paise(label: Words) {
  return z
    .int(fault('{label} must be a whole number of paise', { label }))
    .min(0, fault('{label} cannot be negative', { label }))
    .max(MOST_PAISE, fault('{label} can be at most {most}', { label, most: formatMoney(MOST_PAISE) }))
}
