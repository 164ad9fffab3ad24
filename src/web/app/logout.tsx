import { LogOut } from 'lucide-react'
import { useLocation } from 'react-router'
import { ORGANIZER_LOGIN_PATH } from '#rules/paths.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'
import { useMe } from './me.ts'
import { useCall } from './queries.ts'
import { leaveSession } from './session.ts'
import { forgetSharedPictures } from './shared-pictures.ts'

/** The server stops sending them once it hears of the logout, which can be days later. */
async function stopAlerts(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration()
  const subscription = await registration?.pushManager.getSubscription()
  await subscription?.unsubscribe()
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close()
}

/** Signs this device out at once, with or without a signal. */
export function logOut(loginPath?: string): void {
  leaveSession(loginPath)
  void Promise.allSettled([stopAlerts(), forgetSharedPictures()])
}

/** An organizer who also plays goes to the organizers' login only from the organizers' pages. */
export function LogoutButton() {
  const hasNoUsername = useMe().data?.username === null
  const isOrganizing = /^\/organize/i.test(useLocation().pathname)
  const mayBeOrganizer = hasNoUsername || isOrganizing
  const organizations = useCall('GET /organizations', mayBeOrganizer && {}).data ?? []

  function press(): void {
    logOut(organizations.length > 0 ? ORGANIZER_LOGIN_PATH : undefined)
    toast.success(t('Logged out successfully!'))
  }
  return (
    <Button icon={LogOut} onClick={press}>
      {t('Logout')}
    </Button>
  )
}
