export { type AddressedNews, type News, sendPush } from './alerts.ts'
export { alertOperators, eraseNotifications, notificationsOf, notify, notifyEach } from './notifications.ts'
export { notificationRoutes } from './routes.ts'
export { alertSettingsOf } from './settings.ts'
