import { Download, Trash2 } from 'lucide-react'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { ConfirmOwner } from '#app/confirm-owner.tsx'
import { logOut } from '#app/logout.tsx'
import type { Me } from '#app/me.ts'
import { currentPassword } from '#contract/accounts.ts'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { rich, t } from '#ui/language.tsx'
import { download } from '#ui/share.tsx'
import { DocumentLink } from '#ui/site-links.tsx'
import { Time } from '#ui/time.tsx'
import { toast } from '#ui/toast.tsx'
import { AskGuardian } from './ask-guardian.tsx'
import { Consent } from './consent.tsx'

const deletion = z.object({ currentPassword, word: z.string().regex(/^\s*delete\s*$/i, t('Type DELETE to confirm')) })

async function downloadData(): Promise<void> {
  const json = JSON.stringify(await api('GET /user/data', {}), null, 2)
  download(new File([json], 'assemble-data.json', { type: 'application/json' }))
}

async function deleteAccount({ currentPassword }: z.input<typeof deletion>): Promise<void> {
  const { message } = await api('DELETE /user', { body: { currentPassword } })
  logOut()
  toast.success(message)
}

export function YourData({ me }: { me: Me }) {
  return (
    <>
      <Rows>
        {me.needsGuardian && <Row title={t('Paid entries need a guardian')} below={<AskGuardian me={me} />} />}
        <Row
          title={t('Download my data')}
          detail={t('Your profile, entries, payments and notifications, as one JSON file')}
        >
          <Button icon={Download} onClick={downloadData}>
            {t('Download')}
          </Button>
        </Row>
        <Row title={t('Delete my account')} detail={t('Past results stay, without your name')}>
          <DialogButton icon={Trash2} label={t('Delete')} title={t('Delete your account?')}>
            {() => (
              <Form schema={deletion} submit={t('Delete my account')} onSubmit={deleteAccount}>
                <p className="text-muted">
                  {t(
                    'This erases your profile, card, game UIDs and career, and cannot be undone. You leave your teams, and a team that you lead passes to its next player. Past results and payment records stay, without your name. Your PAN stays with a prize from which tax was withheld. A prize that has not been sent is given up.',
                  )}
                </p>
                <ConfirmOwner />
                <TextField name="word" label={t('Type DELETE')} autoCapitalize="characters" />
              </Form>
            )}
          </DialogButton>
        </Row>
      </Rows>
      {me.consentedAt ? (
        <p className="text-muted text-sm">
          {rich('You accepted the {privacy} and {terms} on {time}.', {
            privacy: <DocumentLink name="privacy" />,
            terms: <DocumentLink name="terms" />,
            time: <Time at={me.consentedAt} />,
          })}
        </p>
      ) : (
        <Consent me={me} submit={t('Record my consent')} />
      )}
    </>
  )
}
