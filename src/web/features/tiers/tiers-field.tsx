import clsx from 'clsx'
import { useEffect } from 'react'
import { Checkbox, useField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { useParam } from '#ui/tabs.tsx'
import { useLadders } from './ladders.ts'

const HINT = t(
  'Tick none to let in any team. Those who have entered stay, and teams that you add or reserve need no tier. Scrims count for the week of each ticked tier.',
)

/** Limits an event to some tiers. It takes no room where the form's game has none. A new event's host is in the address. */
export function TiersField({ organizationId, className }: { organizationId?: string; className?: string }) {
  const [inAddress] = useParam('organization')
  const ladders = useLadders(organizationId ?? inAddress).data
  const game = useValue('game')
  const { control, note } = useField('tierIds', HINT)
  const { value, onChange } = control
  const tiers = ladders?.find((ladder) => ladder.game === game)?.tiers ?? []
  const picked = value.split(' ').filter((id) => tiers.some(({ _id }) => _id === id))

  // A copy can name a tier that has been removed, and another game has other tiers.
  const stillValid = ladders ? picked.join(' ') : value
  useEffect(() => {
    if (stillValid !== value) onChange(stillValid)
  }, [stillValid, value, onChange])

  function toggle(id: string, isOn: boolean): void {
    const ids = isOn ? [...picked, id] : picked.filter((other) => other !== id)
    onChange(ids.sort().join(' '))
  }

  if (tiers.length === 0) return null
  return (
    <fieldset data-field="tierIds" className={clsx('min-w-0', className)}>
      <legend className="font-medium text-sm">{t('Only for these tiers')}</legend>
      <div className="flex flex-wrap gap-x-6">
        {tiers.map(({ _id, name }) => (
          <Checkbox key={_id} checked={picked.includes(_id)} onToggle={(isOn) => toggle(_id, isOn)}>
            {name}
          </Checkbox>
        ))}
      </div>
      {note}
    </fieldset>
  )
}
