export { complaintsBy, eraseComplaints } from './complaints.ts'
export { moderationRoutes } from './routes.ts'
