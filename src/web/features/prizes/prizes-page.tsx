import { Trophy } from 'lucide-react'
import { Page } from '#app/page.tsx'
import { change, usePages } from '#app/queries.ts'
import { upiInput } from '#contract/prizes.ts'
import { formatMoney } from '#rules/money.ts'
import { Section } from '#ui/card.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton, ReasonButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
import { Empty, PagedRows } from '#ui/states.tsx'
import { GivePan } from './pans.tsx'
import { type Payout, PayoutCard, PayoutCards } from './payout-card.tsx'

export function PrizesPage() {
  return (
    <Page title={t('Prizes')}>
      <Section title={t('What you have won')}>
        <PagedRows
          query={usePages('GET /payouts', { query: { limit: 20 } })}
          rowsOf={(page) => page.payouts}
          as={PayoutCards}
          empty={
            <Empty
              icon={Trophy}
              title={t('No prizes yet')}
              text={t("A prize shows here once its tournament ends. A team's goes to its leader.")}
            />
          }
        >
          {(payout) => (
            <PayoutCard key={payout._id} payout={payout}>
              <AboutTax {...payout} />
              <WinnersSteps {...payout} />
              <GivePan payout={payout} />
            </PayoutCard>
          )}
        </PagedRows>
      </Section>
    </Page>
  )
}

function describeTax({ sentAt, gross, withheld, net, taxPercent, suggestedWithheld }: Payout): string | undefined {
  if (withheld > 0) {
    return t(
      'You get {net}, because the organizer withheld {withheld} as tax (TDS). They must pay that to the government. Ask them for the TDS certificate.',
      { net: formatMoney(net), withheld: formatMoney(withheld) },
    )
  }
  if (sentAt || suggestedWithheld === 0) return undefined
  return t('The organizer may withhold {taxPercent}% as tax (TDS). Then you get {amount}.', {
    taxPercent,
    amount: formatMoney(gross - suggestedWithheld),
  })
}

function AboutTax(payout: Payout) {
  const text = describeTax(payout)
  return text && <p className="w-full text-muted text-sm">{text}</p>
}

function WinnersSteps({ _id: id, status, upiId, sentAt, net, gross, overpaid }: Payout) {
  const params = { id }
  if (status === 'confirmed' || overpaid === gross) return null
  return (
    <>
      {sentAt && (
        <ConfirmButton
          variant="primary"
          label={t('It arrived')}
          title={t('Has the prize arrived?')}
          consequence={t("Confirm only once you see {net} in your own bank's app. This cannot be undone.", {
            net: formatMoney(net),
          })}
          confirm={t('Yes, confirm')}
          onConfirm={() => change('POST /payouts/:id/confirmation', { params })}
        />
      )}
      {status !== 'sent' && (
        <FormButton
          button={{
            variant: upiId ? 'secondary' : 'primary',
            label: upiId ? t('Change the UPI id') : t('Give your UPI id'),
            title: t('Where should the prize go?'),
          }}
          schema={upiInput}
          defaults={{ upiId: upiId ?? '' }}
          submit={t('Save the UPI id')}
          onSubmit={(body) => change('PUT /payouts/:id/upi', { params, body })}
        >
          <TextField
            name="upiId"
            label={t('UPI id')}
            inputMode="email"
            autoCapitalize="none"
            spellCheck={false}
            placeholder="name@bank"
            hint={t('The organizer sees it, and pays you directly. Nobody needs your UPI PIN to send you money.')}
          />
        </FormButton>
      )}
      {upiId && status !== 'disputed' && (
        <ReasonButton
          label={t('It has not arrived')}
          title={t('Dispute this prize?')}
          consequence={t(
            "The organizer and the operator of this site are told. The organization's page counts it as disputed until you confirm it.",
          )}
          confirm={t('Dispute it')}
          onConfirm={(body) => change('POST /payouts/:id/dispute', { params, body })}
        />
      )}
    </>
  )
}
