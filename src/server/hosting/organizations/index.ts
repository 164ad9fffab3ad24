export { organizationAdmins, organizationStaff, requireRole } from './access.ts'
export { readBankDetails } from './account-info.ts'
export { eraseFromChanges, logChange } from './changes.ts'
export { addressedTo, sweepInvitations } from './invitations.ts'
export {
  createOrganization,
  getOrganization,
  isStaff,
  type LeastRole,
  organizationsOf,
  roleIn,
  staffIds,
} from './organizations.ts'
export { checkMayCharge } from './paid-entry.ts'
export { organizationRoutes } from './routes.ts'
export { staffRoutes } from './staff-routes.ts'
export { invitations, organizationDetails, organizationRef, organizations, staff } from './tables.ts'
