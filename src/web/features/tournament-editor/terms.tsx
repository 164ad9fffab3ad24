import { parseRupees } from '#rules/money.ts'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { asRupees } from '#ui/form/rupees.ts'
import { asNumber } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { usePublished } from './fixed.tsx'
import { PrizeFields } from './prize-fields.tsx'
import { prizeValues, toPrizePool } from './prize-values.ts'

// The fee, the prizes and the refund terms.

type Terms = Pick<Tournament, 'entryFee' | 'listPrice' | 'prizePool' | 'refundPercent' | 'refundHours'>

export function termsValues({ entryFee, listPrice, prizePool, refundPercent, refundHours }: Terms): Values {
  return {
    ...prizeValues(prizePool),
    entryFee: asRupees(entryFee),
    listPrice: asRupees(listPrice),
    refundPercent: String(refundPercent),
    refundHours: String(refundHours),
  }
}

export function toTerms(values: Values) {
  const paise = (field: string) => parseRupees(values[field] ?? '')
  return {
    entryFee: paise('entryFee') ?? 0,
    listPrice: paise('listPrice'),
    prizePool: toPrizePool(values),
    refundPercent: asNumber(values.refundPercent),
    refundHours: asNumber(values.refundHours),
  }
}

export function TermsFields() {
  const published = usePublished()
  return (
    <>
      {published && (
        <p className="col-span-2 text-muted text-sm">
          {t('Once anyone has entered, these can only get better for the players.')}
        </p>
      )}
      <TextField name="entryFee" label={t('Entry fee')} inputMode="decimal" placeholder={t('Free')} />
      <TextField name="listPrice" label={t('List price')} inputMode="decimal" placeholder={t('No discount')} />
      <PrizeFields />
      <NumberField
        name="refundPercent"
        label={t('Refund (%)')}
        placeholder="100"
        hint={t('Of the fee, to an entry that withdraws.')}
      />
      <NumberField
        name="refundHours"
        label={t('Refunds end')}
        placeholder="0"
        hint={t('Hours before the event starts.')}
      />
    </>
  )
}
