import { BellOff, BellRing, MailX } from 'lucide-react'
import { useState } from 'react'
import { change, useCall } from '#app/queries.ts'
import { ALERTS, type AlertKind, type Channel } from '#rules/alerts.ts'
import { unsubscriptionPath } from '#rules/mail-lists.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Loaded, Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { turnPushOn, whyNoPush } from './push.tsx'

const CHANNELS = { push: t('Push##channel'), mail: t('Mail##channel') }

export function AlertSettings() {
  return (
    <Loaded query={useCall('GET /alerts', {})}>
      {({ pushKey, subscribed, kinds }) => (
        <>
          {subscribed ? (
            <Button icon={BellOff} onClick={() => change('DELETE /push-subscription', {})}>
              {t('Stop alerts on this device')}
            </Button>
          ) : (
            <Button variant="primary" icon={BellRing} whyNot={whyNoPush()} onClick={() => turnPushOn(pushKey)}>
              {t('Get alerts on this device')}
            </Button>
          )}
          <StoppedPasses />
          <table>
            <thead>
              <tr className="caption text-muted *:font-semibold">
                <th scope="col" className="text-left">
                  {t('About##what an alert is about')}
                </th>
                {Object.values(CHANNELS).map((name) => (
                  <th key={name} scope="col" className="w-14">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {kinds.map(({ kind, push, mail }) => (
                <tr key={kind} className="border-line border-t">
                  <th scope="row" className="text-left font-normal">
                    {say(ALERTS[kind].label)}
                  </th>
                  <td>
                    <Switch kind={kind} channel="push" saved={push} />
                  </td>
                  <td>{mail !== null && <Switch kind={kind} channel="mail" saved={mail} />}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <p className="text-muted text-sm">
            {t(
              "Mail is only for what must not be missed, such as an offered slot. Receipts are always mailed. Everything still shows under Notifications. No alert ever holds a room's password.",
            )}
          </p>
        </>
      )}
    </Loaded>
  )
}

function StoppedPasses() {
  const code = useCall('GET /user/unsubscription', {}).data?.code
  if (!code) return null
  return (
    <div className="stack justify-items-start gap-1">
      <Notice icon={MailX}>
        {t('Your email has unsubscribed from organizers, so they cannot mail you a team pass.')}
      </Notice>
      <TextLink to={unsubscriptionPath(code)}>{t('Change this')}</TextLink>
    </div>
  )
}

function Switch({ kind, channel, saved }: { kind: AlertKind; channel: Channel; saved: boolean }) {
  const [asked, setAsked] = useState<boolean>()
  async function set(on: boolean): Promise<void> {
    setAsked(on)
    await change('PUT /alerts/:kind', { params: { kind }, body: { [channel]: on } }).catch((error: Error) =>
      toast.error(error.message),
    )
    setAsked(undefined)
  }
  return (
    <label className="grid h-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={`${CHANNELS[channel]}: ${say(ALERTS[kind].label)}`}
        checked={asked ?? saved}
        onChange={({ target }) => set(target.checked)}
        className="size-5 accent-accent"
      />
    </label>
  )
}
