import { Pencil } from 'lucide-react'
import { change } from '#app/queries.ts'
import { termsInput } from '#contract/tournament-input.ts'
import { parseRupees } from '#rules/money.ts'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import { asNumber, type Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asRupees, rupeeFaults } from '#ui/form/rupees.ts'
import { toast } from '#ui/toast.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { PrizeFields } from './prize-fields.tsx'
import { prizeFieldOf, prizeValues, toPrizePool } from './prize-values.ts'

// The fee, the prizes and the refund terms: a part of a draft's form, and a form of their own once it is published.

export function termsValues({ entryFee, listPrice, prizePool, refundPercent, refundHours }: Tournament): Values {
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
  return (
    <>
      <TextField name="entryFee" label="Entry fee" inputMode="decimal" placeholder="Free" />
      <TextField name="listPrice" label="List price" inputMode="decimal" placeholder="No discount" />
      <PrizeFields />
      <NumberField
        name="refundPercent"
        label="Refund (%)"
        placeholder="100"
        hint="Of the fee, to an entry that withdraws."
      />
      <NumberField name="refundHours" label="Refunds end" placeholder="0" hint="Hours before the event starts." />
    </>
  )
}

export function ChangeTerms({ tournament }: { tournament: Tournament }) {
  return (
    <FormButton
      button={{ icon: Pencil, label: 'Change fee or prizes', title: 'Fee and prizes (₹)' }}
      schema={termsInput}
      defaults={termsValues(tournament)}
      check={rupeeFaults}
      prepare={toTerms}
      fieldOf={([field, which = '', part = ''], values) =>
        field === 'prizePool' ? prizeFieldOf(which, part, values) : field
      }
      submit="Save the terms"
      onSubmit={(body) =>
        change('PUT /tournaments/:id/terms', { params: { id: tournament._id }, body }).then(() =>
          toast.success('Saved'),
        )
      }
    >
      <p className="text-muted text-sm">
        Once anyone has entered, these can only get better for the players. Those who have paid more than a new fee get
        nothing back.
      </p>
      <div className="grid grid-cols-2 gap-4">
        <TermsFields />
      </div>
    </FormButton>
  )
}
