import type { Wire } from '#contract/calls.ts'
import { MOST_CHARGEBACKS_LISTED } from '#rules/chargebacks.ts'
import { formatMoney } from '#rules/money.ts'
import { Badge } from '#ui/badge.tsx'
import { Row, RowCard, Section } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import { rich, t } from '#ui/language.tsx'
import { Time } from '#ui/time.tsx'

type Chargeback = Wire<'GET /tournaments/:id/chargebacks'>[number]

const STATUSES = {
  open: [t('Open##chargeback'), 'live'],
  under_review: [t('With the bank'), 'accent'],
  won: [t('Won##chargeback'), 'success'],
  lost: [t('Lost##chargeback'), 'neutral'],
  closed: [t('Closed##chargeback'), 'success'],
} as const

const GUIDANCE = {
  staff: t(
    'A chargeback is a payer asking their bank for the fee back. The money is held until the bank decides. The entry keeps its slot unless you remove it.',
  ),
  operator: t(
    "Answer each under Disputes in Razorpay's dashboard before its deadline. Its amount is held back from the settlement until the bank decides.",
  ),
}

const WHERE_THE_REST_ARE = {
  staff: t('Only {count} are shown, the undecided ones first. The sums above count them all.', {
    count: MOST_CHARGEBACKS_LISTED,
  }),
  operator: t("Only the {count} most urgent are shown. Razorpay's dashboard has them all.", {
    count: MOST_CHARGEBACKS_LISTED,
  }),
}

export function Chargebacks({ chargebacks, reader }: { chargebacks: Chargeback[]; reader: keyof typeof GUIDANCE }) {
  if (chargebacks.length === 0) return null
  return (
    <Section title={t('Chargebacks')}>
      <p className="text-muted text-sm">{GUIDANCE[reader]}</p>
      {chargebacks.length === MOST_CHARGEBACKS_LISTED && (
        <p className="text-muted text-sm">{WHERE_THE_REST_ARE[reader]}</p>
      )}
      <RowCard>
        {chargebacks.map((chargeback) => (
          <ChargebackRow key={chargeback._id} chargeback={chargeback} forOperator={reader === 'operator'} />
        ))}
      </RowCard>
    </Section>
  )
}

function ChargebackRow({ chargeback, forOperator }: { chargeback: Chargeback; forOperator: boolean }) {
  const { _id: id, entryName, tournamentName, amount, status, reason } = chargeback
  const [label, tone] = STATUSES[status]
  const title = t('{amount} by {entry}', { amount: formatMoney(amount), entry: entryName })
  return (
    <Row
      title={forOperator ? `${title}, ${tournamentName} · ${id}` : title}
      detail={
        <>
          <span className="block text-text">
            <Outlook {...chargeback} />
          </span>
          {reason && t('Reason: {reason}', { reason })}
        </>
      }
      wide
    >
      <Badge tone={tone}>{chargeback.needsMoreEvidence ? t('Needs more evidence') : label}</Badge>
    </Row>
  )
}

function Outlook({ status, deducted, respondBy }: Chargeback) {
  if (status === 'lost') return t('The bank gave {deducted} back to the payer', { deducted: formatMoney(deducted) })
  if (status === 'under_review') return t('The operator has answered, and the bank will decide')
  if (status !== 'open') return t('Nothing was taken')
  if (!respondBy) return t('The operator must answer it')
  if (Date.parse(respondBy) < serverNow()) {
    return rich('The time to answer ran out on {time}', { time: <Time at={respondBy} /> })
  }
  return rich('The operator must answer by {time}', { time: <Time at={respondBy} /> })
}
