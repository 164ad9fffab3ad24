export { organizationStaff } from './access.ts'
export { createOrganization, isStaff, organizationsOf } from './organizations.ts'
export { organizationRoutes } from './routes.ts'
export { organizationDetails, organizationRef, organizations, staff } from './tables.ts'
