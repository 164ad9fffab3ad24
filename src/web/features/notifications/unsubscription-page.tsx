import { Mail, MailX, TriangleAlert } from 'lucide-react'
import { useLocation } from 'react-router'
import { isNotFound, NotFound } from '#app/not-found.tsx'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { type MailList, whatHasStopped, whatStops } from '#rules/mail-lists.ts'
import { ALERTS_PATH } from '#rules/paths.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { say, t } from '#ui/language.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

/** Opening the link changes nothing, since a mail scanner opens it too. */
export function UnsubscriptionPage() {
  const code = useLocation().hash.slice(1)
  const query = useCall('GET /unsubscription', code && { query: { code } })
  if (!code || isNotFound(query.error)) return <NotFound text={say(refusalMessage('unsubscribe_link_dead'))} />
  const answer = (method: 'POST' | 'DELETE') =>
    change(`${method} /unsubscription`, { body: { code } }).then(toast.answer)
  return (
    <Page title={t('Unsubscribe')} narrow>
      <Loaded query={query}>
        {({ list, unsubscribed }) => (
          <div className="stack gap-4">
            {unsubscribed ? (
              <Empty icon={MailX} success title={t('This mail is stopped')} text={say(whatHasStopped(list))}>
                <Button onClick={() => answer('DELETE')}>{t('Get this mail again')}</Button>
              </Empty>
            ) : (
              <Empty icon={Mail} title={t('Stop this mail?')} text={say(whatStops(list))}>
                <Button variant="primary" onClick={() => answer('POST')}>
                  {t('Unsubscribe')}
                </Button>
              </Empty>
            )}
            <WhatStays list={list} />
          </div>
        )}
      </Loaded>
    </Page>
  )
}

function WhatStays({ list }: { list: MailList }) {
  if (list === 'organizers')
    return (
      <>
        <Notice icon={TriangleAlert}>
          {t(
            'Your pass shows your room ID and password. While this mail is stopped, no organizer can mail you a pass. Ask for it on WhatsApp. A pass that you already have still works.',
          )}
        </Notice>
        <p className="text-muted text-sm">
          {t('To change your mind later, open this link again. With an account, you also find it under Alerts.')}
        </p>
      </>
    )
  return (
    <div className="stack justify-items-start gap-1">
      <p className="text-muted text-sm">
        {t(
          "Nothing else changes: we still mail your receipts and sign-in codes. This news still shows under Notifications, and your room ID and password on the tournament's page.",
        )}
      </p>
      <TextLink to={ALERTS_PATH}>{t('See all your alerts')}</TextLink>
    </div>
  )
}
