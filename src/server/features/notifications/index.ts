export { eraseNotifications, type News, notificationsOf, notify } from './notifications.ts'
export { notificationRoutes } from './routes.ts'
