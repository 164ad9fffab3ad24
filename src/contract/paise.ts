import { z } from 'zod'
import { formatMoney } from '#rules/money.ts'

export const MOST_PAISE = 2_000_000_000

export function paise(label: string) {
  return z
    .int(`${label} must be a whole number of paise`)
    .min(0, `${label} cannot be negative`)
    .max(MOST_PAISE, `${label} can be at most ${formatMoney(MOST_PAISE)}`)
}
