import { Plus, Trash2 } from 'lucide-react'
import { formatMoney } from '#rules/money.ts'
import { LAST_PRIZE_PLACE, MOST_AWARDS, prizeName, USUAL_RANKS } from '#rules/prizes.ts'
import { Button } from '#ui/button.tsx'
import { NumberField, TextField } from '#ui/form/fields.tsx'
import { useValues } from '#ui/form/form.tsx'
import { rich, say, t } from '#ui/language.tsx'
import PrizeSplit from '../tournaments/prize-split.tsx'
import {
  deepestPlace,
  isAwardRow,
  prizeRows,
  rowField,
  typedPlaces,
  typedTotal,
  usualField,
  withNewRow,
  withoutRow,
} from './prize-values.ts'
import { useTypedPlan } from './typed-plan.ts'

/** For a grid of two columns. */
export function PrizeFields() {
  const [values, set] = useValues()
  const rows = prizeRows(values)
  const awards = rows.filter((row) => isAwardRow(values, row))
  const deepest = deepestPlace(values)
  const { plan } = useTypedPlan(values)
  const slots = Number(values.slots)
  return (
    <>
      {USUAL_RANKS.map((rank) => (
        <TextField key={rank} name={usualField(rank)} label={say(prizeName({ rank }))} inputMode="decimal" />
      ))}
      <div className="stack col-span-2 gap-3">
        {rows.map((row, index) => (
          <PrizeRow
            key={row}
            row={row}
            position={index + 1}
            isAward={awards.includes(row)}
            onRemove={() => set(withoutRow(values, row))}
          />
        ))}
        <div className="grid grid-cols-2 items-start gap-4">
          <Button
            icon={Plus}
            whyNot={
              deepest >= LAST_PRIZE_PLACE
                ? t('Prizes go down to place {lastPrizePlace}.', { lastPrizePlace: LAST_PRIZE_PLACE })
                : undefined
            }
            onClick={() => set(withNewRow(values, 'places'))}
          >
            {t('More places')}
          </Button>
          <Button
            icon={Plus}
            whyNot={
              awards.length >= MOST_AWARDS
                ? t('You can name up to {mostAwards} awards.', { mostAwards: MOST_AWARDS })
                : undefined
            }
            onClick={() => set(withNewRow(values, 'award'))}
          >
            {t('An award')}
          </Button>
        </div>
        {rows.length > 0 && (
          <p className="text-muted text-sm">
            {rich('The prizes come to <strong>{total}</strong>.', {
              total: formatMoney(typedTotal(values)),
              strong: (text) => <strong className="font-semibold text-text">{text}</strong>,
            })}{' '}
            {slots > 0 &&
              deepest > Math.max(3, slots) &&
              t('With {slots} slots, nobody can win a place below that.', { slots })}
          </p>
        )}
        {plan && <PrizeSplit plan={plan} prizePool={typedPlaces(values)} />}
      </div>
    </>
  )
}

interface RowProps {
  row: string
  position: number
  isAward: boolean
  onRemove: () => void
}

function PrizeRow({ row, position, isAward, onRemove }: RowProps) {
  return (
    <fieldset
      aria-label={t('Further prize {position}', { position })}
      className="grid min-w-0 grid-cols-[2fr_2fr_3fr_auto] items-start gap-2 rounded-md bg-raised py-3 pl-3 *:min-w-0"
    >
      {isAward ? (
        <TextField name={rowField(row, 'name')} label={t('Award')} placeholder={t('Best IGL')} className="col-span-2" />
      ) : (
        <>
          <NumberField name={rowField(row, 'rank')} label={t('Place##rank')} />
          <NumberField name={rowField(row, 'toRank')} label={t('To##place')} />
        </>
      )}
      <TextField name={rowField(row, 'amount')} label={isAward ? t('Prize') : t('Each wins')} inputMode="decimal" />
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={t('Remove further prize {position}', { position })}
        className="mt-6.5"
        onClick={onRemove}
      />
    </fieldset>
  )
}
