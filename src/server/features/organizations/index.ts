export { organizationStaff } from './access.ts'
export { createOrganization, isStaff } from './organizations.ts'
export { organizationRoutes } from './routes.ts'
export { organizationRef, organizations } from './tables.ts'
