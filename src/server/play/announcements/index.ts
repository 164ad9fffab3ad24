export { announcementsOfPlayer, latestAnnouncements } from './announcements.ts'
export { announcementRoutes } from './routes.ts'
