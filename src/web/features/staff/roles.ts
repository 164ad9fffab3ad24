import { useCall } from '#app/queries.ts'
import type { StaffRole } from '#contract/organizations.ts'
import { t } from '#ui/language.tsx'

export const ROLES: Record<StaffRole, { name: string; may: string }> = {
  owner: { name: t('Owner'), may: t('The owner does everything, and alone has the staff and the bank details.') },
  admin: { name: t('Admin'), may: t('An admin runs tournaments, their money included.') },
  referee: { name: t('Referee'), may: t('A referee sets rooms, enters results and answers disputes.') },
}

/** Whether the viewer is the owner or an admin. */
export function useMayManage({ organizationId }: { organizationId: string }): boolean {
  const organizations = useCall('GET /organizations', {}).data ?? []
  return organizations.some(({ _id, role }) => _id === organizationId && role !== 'referee')
}
