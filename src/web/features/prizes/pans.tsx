import { change } from '#app/queries.ts'
import { panInput } from '#contract/prizes.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import type { Payout } from './payout-card.tsx'

export function AskForPan({ payout }: { payout: Payout }) {
  if (!payout.payeeId || payout.panAskedAt) return null
  const ask = (payoutId?: string) =>
    change('POST /tournaments/:id/pan-requests', { params: { id: payout.tournament._id }, body: { payoutId } })
  return (
    <DialogButton variant="quiet" label={t('Ask for PAN')} title={t('Ask for a PAN?')}>
      {(close) => (
        <>
          <p className="text-muted">
            {t(
              "You need a winner's PAN to file the tax that you withhold. They get a message, and give it on this site. Only your organization's admins see it. You can pay without it.",
            )}
          </p>
          <div className="grid grid-cols-2 gap-3">
            <Button onClick={() => ask().then(close)}>{t('Ask all winners')}</Button>
            <Button variant="primary" onClick={() => ask(payout._id).then(close)}>
              {t('Ask this winner')}
            </Button>
          </div>
        </>
      )}
    </DialogButton>
  )
}

/** It has no draft, so that the PAN is never stored on the phone. */
export function GivePan({ payout }: { payout: Payout }) {
  const { _id: id, pan, nameOnPan, panAskedAt } = payout
  if (!panAskedAt) return null
  return (
    <FormButton
      button={{ label: pan ? t('Change the PAN') : t('Give your PAN'), title: t('Your PAN') }}
      schema={panInput}
      defaults={{ pan: pan ?? '', nameOnPan: nameOnPan ?? '' }}
      submit={t('Save the PAN')}
      onSubmit={(body) => change('PUT /payouts/:id/pan', { params: { id }, body })}
    >
      <p className="text-muted">
        {t(
          'The organizer needs it to pay the tax on your prize in your name. Only their admins see it. If they withhold tax, it stays in their record even if you delete your account.',
        )}
      </p>
      <TextField
        name="pan"
        label="PAN"
        autoCapitalize="characters"
        spellCheck={false}
        placeholder="ABCPE1234F"
        hint={t('No PAN card? Tell the organizer. They can pay you without it.')}
      />
      <TextField name="nameOnPan" label={t('Name on the PAN card')} autoCapitalize="words" spellCheck={false} />
    </FormButton>
  )
}
