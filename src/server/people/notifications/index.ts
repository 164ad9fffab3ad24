export { type AddressedNews, type News, sendPush } from './alerts.ts'
export {
  alertOperators,
  eraseNotifications,
  markRead,
  notificationsOf,
  notify,
  notifyEach,
  unreadCount,
} from './notifications.ts'
export { addOneClickUnsubscribe } from './one-click.ts'
export { pruneNotifications } from './prune.ts'
export { notificationRoutes } from './routes.ts'
export { alertSettingsOf } from './settings.ts'
export { unlessUnsubscribed, unsubscribedAmong } from './unsubscribing.ts'
