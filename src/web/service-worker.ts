import { clientsClaim } from 'workbox-core'
import { matchPrecache, precacheAndRoute } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { keepSharedPictures, SHARED_PICTURES_PATH } from './app/shared-pictures.ts'

// It keeps one release's page and code, shows the alerts that are pushed, and takes in pictures that are shared.

/** Filled in by the build. */
declare const OFFLINE_PAGE: string
declare const OFFLINE_FILES: { url: string; revision: string | null }[]

type Lasting = { waitUntil(work: Promise<unknown>): void }
type Tab = { focus(): Promise<unknown>; navigate(url: string): Promise<unknown> }
/** The part of a worker's scope that is used here. TypeScript cannot load its types beside those of a page. */
declare const self: {
  registration: ServiceWorkerRegistration
  clients: { matchAll(options: { type: 'window' }): Promise<Tab[]>; openWindow(url: string): Promise<unknown> }
  skipWaiting(): Promise<void>
  addEventListener(
    name: 'push',
    hear: (event: Lasting & { data: { json(): Record<'text' | 'path' | 'tag', string> } }) => void,
  ): void
  addEventListener(name: 'notificationclick', hear: (event: Lasting & { notification: Notification }) => void): void
}

const PATIENCE_MS = 8000

/** The network comes first, so a release reaches every tab at its next load. */
async function page({ request }: { request: Request }): Promise<Response> {
  const fresh = fetch(request).catch(() => Response.error())
  const answer = await Promise.race([fresh, new Promise<undefined>((giveUp) => setTimeout(giveUp, PATIENCE_MS))])
  if (answer && answer.type !== 'error' && answer.status < 500 && answer.status !== 429) return answer
  return (await matchPrecache(OFFLINE_PAGE)) ?? fresh
}

async function takeSharedPictures({ request }: { request: Request }): Promise<Response> {
  const form = await request.formData()
  await keepSharedPictures(form.getAll('pictures').filter((part) => part instanceof File))
  return Response.redirect(SHARED_PICTURES_PATH, 303)
}

registerRoute(SHARED_PICTURES_PATH, takeSharedPictures, 'POST')
registerRoute(new NavigationRoute(page, { denylist: [/^\/(api|docs|embed|healthz)\b/] }))
precacheAndRoute(OFFLINE_FILES)
void self.skipWaiting()
clientsClaim()

self.addEventListener('push', (event) => {
  const { text, path, tag } = event.data.json()
  event.waitUntil(
    self.registration.showNotification('Assemble', {
      body: text,
      tag,
      data: path,
      icon: '/icon-192.png',
      badge: '/badge.png',
    }),
  )
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(open(event.notification.data))
})

async function open(path: string): Promise<unknown> {
  const [tab] = await self.clients.matchAll({ type: 'window' })
  return tab ? Promise.all([tab.focus(), tab.navigate(path)]) : self.clients.openWindow(path)
}
