import { Mail } from 'lucide-react'
import { useEffect } from 'react'
import { change, forgetUnanswered, useCall } from '#app/queries.ts'
import { MAIL_AGAIN_MINUTES } from '#rules/passes.ts'
import { Button } from '#ui/button.tsx'
import { Facts } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'

export function MailPasses({ id }: { id: string }) {
  return (
    <DialogButton variant="primary" icon={Mail} label={t('Mail them all')} title={t('Mail the passes')}>
      {(close) => <Mailing id={id} close={close} />}
    </DialogButton>
  )
}

function Mailing({ id, close }: { id: string; close: () => void }) {
  const params = { id }
  const preview = useCall('GET /tournaments/:id/pass-mails', { params })
  // Fresh counts say what is left to mail, and an earlier mailing whose answer was lost must not stand in for that.
  useEffect(() => {
    if (preview.dataUpdatedAt) forgetUnanswered()
  }, [preview.dataUpdatedAt])
  async function mail(again: boolean): Promise<void> {
    const { mailed, left } = await change('POST /tournaments/:id/pass-mails', { params, body: { again } })
    if (left > 0) {
      return toast.success(
        t('Mailing {count, plural, one {# pass} other {# passes}}. Press again for the other {left}', {
          count: mailed,
          left,
        }),
      )
    }
    toast.success(
      mailed > 0
        ? t('Mailing {count, plural, one {# pass} other {# passes}}', { count: mailed })
        : t('These passes have been mailed already'),
    )
    close()
  }
  return (
    <Loaded query={preview} skeleton={<Skeleton className="h-10" />}>
      {({ notSent, again, withoutEmail, unsubscribed }) => (
        <>
          <Facts
            facts={{
              [t('Not sent, with an email')]: String(notSent),
              [t('Not sent, without an email')]: String(withoutEmail),
              [t('Not opened after {minutes} minutes', { minutes: MAIL_AGAIN_MINUTES })]: again > 0 && String(again),
              [t('Unsubscribed')]: unsubscribed > 0 && String(unsubscribed),
            }}
          />
          {withoutEmail > 0 && (
            <p className="text-muted text-sm">
              {t('Teams without an email stay under Not sent. Send theirs on WhatsApp.')}
            </p>
          )}
          {unsubscribed > 0 && (
            <p className="text-muted text-sm">
              {t('Teams marked Unsubscribed have stopped our mail. Send theirs on WhatsApp.')}
            </p>
          )}
          <Button
            variant="primary"
            whyNot={notSent === 0 ? t('No unsent pass has an email to go to.') : undefined}
            onClick={() => mail(false)}
          >
            {t('Mail {count, plural, one {# pass} other {# passes}}', { count: notSent })}
          </Button>
          {again > 0 && (
            <Button onClick={() => mail(true)}>
              {notSent > 0
                ? t('Mail those, and the {count} not opened', { count: again })
                : t('Mail the {count} not opened again', { count: again })}
            </Button>
          )}
        </>
      )}
    </Loaded>
  )
}
