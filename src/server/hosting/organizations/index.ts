export { organizationAdmins, organizationStaff, requireRole } from './access.ts'
export { readBankDetails } from './account-info.ts'
export { eraseFromChanges, logChange, staffName } from './changes.ts'
export { endKeys, KEYS_CHANGED, recheckKeys } from './end-keys.ts'
export { addressedTo, sweepInvitations } from './invitations.ts'
export {
  createOrganization,
  getOrganization,
  isStaff,
  type LeastRole,
  languageOfOwner,
  lockOrganization,
  organizationsOf,
  personBehind,
  roleField,
  roleIn,
  staffIds,
} from './organizations.ts'
export { checkMayCharge, isApproved, paidEntryColumns, paidEntryOf, whyNotCharge } from './paid-entry.ts'
export { presentAccountInfo } from './present.ts'
export { organizationRoutes } from './routes.ts'
export { membersOf } from './staff.ts'
export { staffRoutes } from './staff-routes.ts'
export { apiKeys, invitations, organizationDetails, organizationRef, organizations, staff } from './tables.ts'
