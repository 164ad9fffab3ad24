import { Inbox, Info } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { useCall, useReloadEvery } from '#app/queries.ts'
import { TextLink } from '#ui/button.tsx'
import { Card, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

export function InboxPage() {
  const to = useSearchParams()[0].get('to') ?? undefined
  const inbox = useCall('GET /dev/inbox', { query: { to } })
  useReloadEvery(2, 'GET /dev/inbox')
  return (
    <Page title={t('Local inbox')} narrow>
      <Section title={to ? t('Messages for {contact}', { contact: to }) : t('All messages')}>
        <Notice icon={Info}>{t('This site runs in local mode, so its mail and text messages are kept here.')}</Notice>
        <Loaded query={inbox}>
          {(messages) => (
            <>
              {messages.length === 0 && (
                <Empty icon={Inbox} title={t('Nothing yet')} text={t('Ask for a code, and it appears here.')} />
              )}
              {messages.map(({ _id, subject, to, sentAt, text, code }) => (
                <Card key={_id} className="stack gap-2">
                  <h3 className="heading text-xl">{subject}</h3>
                  <p className="text-muted text-sm">
                    {t('To {contact}', { contact: to })} · <Time at={sentAt} />
                  </p>
                  {code && (
                    <p className="heading flex items-center gap-2 text-4xl tracking-widest">
                      {code}
                      <CopyButton what={t('code')} text={code} />
                    </p>
                  )}
                  <MessageText text={text} />
                </Card>
              ))}
            </>
          )}
        </Loaded>
      </Section>
    </Page>
  )
}

/** A mail's link is its last line, before any paragraph about unsubscribing. */
function MessageText({ text }: { text: string }) {
  const [, body = text, unsubscribePath] = /^(.*)\n\n[^\n]+\n[^\n:]+: http:\/\/[^/\s]+(\/\w\S*)$/s.exec(text) ?? []
  const [, words = body, path] = /^(.*)\n\nhttp:\/\/[^/\s]+(\/\w\S*)$/s.exec(body) ?? []
  return (
    <>
      <p className="whitespace-pre-line text-sm">{words}</p>
      {path && <TextLink to={path}>{t('Open the link')}</TextLink>}
      {unsubscribePath && <TextLink to={unsubscribePath}>{t('Unsubscribe')}</TextLink>}
    </>
  )
}
