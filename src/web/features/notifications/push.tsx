import { BellRing } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import { workerFile } from '#contract/site.ts'
import { Button } from '#ui/button.tsx'
import { LANGUAGE, t } from '#ui/language.tsx'
import { toast } from '#ui/toast.tsx'

/** Why this browser cannot get alerts, if it cannot. */
export function whyNoPush(): string | undefined {
  if (!('PushManager' in window))
    return t('This browser has no alerts. On an iPhone, add Assemble to the Home Screen first')
  if (Notification.permission === 'denied')
    return t("Alerts are blocked. Allow notifications in the browser's settings for this site")
}

export async function turnPushOn(pushKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(whyNoPush() ?? t('Allow notifications to get alerts'))
  const subscription = await subscribe(pushKey).catch(() => {
    throw new Error(t('This browser could not reach its alert service. Check your connection and try again'))
  })
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = subscription.toJSON()
  await change('PUT /push-subscription', { body: { endpoint, keys: { p256dh, auth } } })
  toast.success(t('Alerts are on'))
}

async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  await navigator.serviceWorker.register(`/${workerFile(LANGUAGE)}`)
  const { pushManager } = await navigator.serviceWorker.ready
  // An earlier one may be dead, or made for another key.
  const earlier = await pushManager.getSubscription()
  await earlier?.unsubscribe()
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })
}

/** Shown only where alerts are off and could be on. */
export function PushOffer() {
  const settings = useCall('GET /alerts', !whyNoPush() && {}).data
  if (!settings || settings.subscribed) return null
  return (
    <Button icon={BellRing} onClick={() => turnPushOn(settings.pushKey)}>
      {t('Get alerts on this device')}
    </Button>
  )
}
