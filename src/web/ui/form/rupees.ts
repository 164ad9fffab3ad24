import { parseRupees } from '#rules/money.ts'
import { t } from '../language.tsx'
import type { Values } from './form.tsx'

const RUPEE_FIELDS = /^(entryFee|wildCardFee|listPrice|prize_|amount|withheld)/

export const asRupees = (paise?: number | null) => (paise ? (paise / 100).toFixed(paise % 100 ? 2 : 0) : '')

/** Amounts are checked here, in rupees as they were typed, because the contract's messages speak of paise. */
export function rupeeFaults(values: Values): Values {
  const unreadable = Object.keys(values).filter(
    (field) => RUPEE_FIELDS.test(field) && values[field]?.trim() && parseRupees(values[field] ?? '') === undefined,
  )
  return Object.fromEntries(unreadable.map((field) => [field, t('Enter an amount in rupees, such as 99 or 1,500')]))
}
