import { CircleAlert, SearchX, Star, StarOff } from 'lucide-react'
import { change, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { settlementInput } from '#contract/ledger.ts'
import { payableNow } from '#rules/chargebacks.ts'
import { parseRupees } from '#rules/money.ts'
import { Badge } from '#ui/badge.tsx'
import { Button } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { asRupees, rupeeFaults } from '#ui/form/rupees.ts'
import { t } from '#ui/language.tsx'
import { Link } from '#ui/link.tsx'
import { Empty, Notice, PagedRows } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ExportLedger } from '../ledger/export-ledger.tsx'
import { LedgerTotals } from '../ledger/ledger-totals.tsx'
import { CancelTournament } from '../lifecycle/cancel.tsx'
import { ReviewButton } from '../moderation/review.tsx'
import { StatusBadge } from '../tournaments/facts.tsx'
import { isOver } from '../tournaments/tournament.ts'
import { BankDetails } from './organizations.tsx'

type Tournament = Wire<'GET /operator/tournaments'>['tournaments'][number]

const Cards = (props: object) => <ul className="stack gap-4" {...props} />

export function Tournaments({ search }: { search?: string }) {
  return (
    <>
      <div className="justify-self-end">
        <ExportLedger />
      </div>
      <PagedRows
        query={usePages('GET /operator/tournaments', { query: { search, limit: 20 } })}
        rowsOf={(page) => page.tournaments}
        as={Cards}
        empty={<Empty icon={SearchX} title={t('No tournament found')} />}
      >
        {(tournament) => <TournamentCard key={tournament._id} tournament={tournament} />}
      </PagedRows>
    </>
  )
}

function TournamentCard({ tournament }: { tournament: Tournament }) {
  const { _id: id, name, slug, status, organizationName, featured, books } = tournament
  const canBeOnHome = !tournament.unlisted && !tournament.seriesId
  const toggle = () =>
    change(`${featured ? 'DELETE' : 'PUT'} /operator/featured/:id`, { params: { id } }).then(toast.answer)
  return (
    <li className={`${CARD} stack gap-3 p-4`}>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="heading text-2xl">
          <Link to={`/t/${slug}`} className="hover:underline">
            {name}
          </Link>
        </h3>
        <StatusBadge status={status} />
        {featured && !isOver(tournament) && <Badge tone="accent">{t('Featured')}</Badge>}
        {tournament.unlisted && <Badge>{t('Unlisted')}</Badge>}
        <p className="w-full text-muted text-sm">{organizationName}</p>
      </div>
      {books.collected > 0 && <LedgerTotals books={books} />}
      <div className="flex flex-wrap gap-2 max-sm:*:grow">
        {!isOver(tournament) && (
          <>
            {canBeOnHome && (
              <Button icon={featured ? StarOff : Star} onClick={toggle}>
                {featured ? t('Stop featuring') : t('Feature##verb')}
              </Button>
            )}
            <CancelTournament tournament={tournament} />
          </>
        )}
        {isOver(tournament) && (books.owed < 0 || payableNow(books) > 0) && <Settle {...tournament} />}
        {books.collected > 0 && <ExportLedger tournament={tournament} />}
        <ReviewButton kind="tournament" id={id} name={name} />
      </div>
    </li>
  )
}

function Settle({ _id: id, organizationId, organizationName, books, unconfirmedPrizes, mismatches }: Tournament) {
  const sign = Math.sign(books.owed)
  return (
    <>
      <FormButton
        button={{
          label: sign > 0 ? t('Record a settlement') : t('Record its repayment'),
          title: t('Settle with {organization}', { organization: organizationName }),
        }}
        schema={settlementInput}
        defaults={{ amount: asRupees(sign > 0 ? payableNow(books) : -books.owed) }}
        check={rupeeFaults}
        prepare={({ amount = '', reference, accountEnding }) => ({
          amount: sign * (parseRupees(amount) ?? 0),
          reference,
          accountEnding,
        })}
        submit={t('Record it')}
        onSubmit={(body) =>
          change('POST /tournaments/:id/settlements', { params: { id }, body }).then(() => toast.success(t('Recorded')))
        }
      >
        <p className="text-muted">
          {t('Record it once the bank has moved the money. A line of the ledger cannot be changed or removed.')}
        </p>
        {unconfirmedPrizes > 0 && (
          <Notice tone="live" icon={CircleAlert}>
            {t('Winners have yet to confirm {count, plural, one {# prize} other {# prizes}} of this tournament.', {
              count: unconfirmedPrizes,
            })}
          </Notice>
        )}
        {mismatches > 0 && (
          <Notice tone="live" icon={CircleAlert}>
            {t('The books differ from the gateway on {count, plural, one {# order} other {# orders}}. See Failures.', {
              count: mismatches,
            })}
          </Notice>
        )}
        <TextField name="amount" label={t('Amount (₹)')} inputMode="decimal" />
        <TextField name="reference" label={t('Transfer reference')} />
        {sign > 0 && (
          <TextField
            name="accountEnding"
            label={t('Last 4 digits of the account that you paid')}
            inputMode="numeric"
            hint={t("Copy them from your bank's receipt. The organization may have changed its bank details since.")}
          />
        )}
      </FormButton>
      <BankDetails id={organizationId} name={organizationName} />
    </>
  )
}
