import { useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Checkbox } from '#ui/form/fields.tsx'
import { t } from '#ui/language.tsx'

export type Member = Wire<'GET /organizations/:id/staff'>['members'][number]

export function useMembers(organizationId: string): Member[] {
  return useCall('GET /organizations/:id/staff', { params: { id: organizationId } }).data?.members ?? []
}

const ROLES = { owner: t('owner##role'), admin: t('admin##role') }

interface Props {
  legend: string
  members: Member[]
  chosen: string[]
  onChange: (chosen: string[]) => void
}

export function StaffChoice({ legend, members, chosen, onChange }: Props) {
  const refereesFirst = [...members].sort((a, b) => Number(b.role === 'referee') - Number(a.role === 'referee'))
  return (
    <fieldset className="min-w-0">
      <legend className="font-medium text-sm">{legend}</legend>
      {refereesFirst.map(({ userId, name, role }) => (
        <Checkbox
          key={userId}
          checked={chosen.includes(userId)}
          onToggle={(checked) => onChange(checked ? [...chosen, userId] : chosen.filter((other) => other !== userId))}
        >
          {name} {role !== 'referee' && <span className="text-muted">({ROLES[role]})</span>}
        </Checkbox>
      ))}
    </fieldset>
  )
}
