export { type AddressedNews, type News, sendPush } from './alerts.ts'
export {
  alertOperators,
  eraseNotifications,
  notificationsOf,
  notify,
  notifyEach,
  unreadCount,
} from './notifications.ts'
export { pruneNotifications } from './prune.ts'
export { notificationRoutes } from './routes.ts'
export { alertSettingsOf } from './settings.ts'
