import { Info, Landmark, SearchX } from 'lucide-react'
import { useCall, usePages } from '#app/queries.ts'
import { describePaidEntry } from '#rules/paid-entry.ts'
import { organizationPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Facts, Row, RowCard } from '#ui/card.tsx'
import { serverNow } from '#ui/clock.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { say, t } from '#ui/language.tsx'
import { SITE } from '#ui/site.ts'
import { Empty, Loaded, Notice, PagedRows } from '#ui/states.tsx'
import { ReviewButton } from '../moderation/review.tsx'
import { type Organization, PaidEntryButtons } from './paid-entry.tsx'

export function Organizations({ search }: { search?: string }) {
  return (
    <>
      {SITE.local && (
        <Notice icon={Info}>{t('In local mode any organization can charge, whatever is set here.')}</Notice>
      )}
      <PagedRows
        query={usePages('GET /operator/organizations', { query: { search, limit: 20 } })}
        rowsOf={(page) => page.organizations}
        as={RowCard}
        empty={<Empty icon={SearchX} title={t('No organization found')} />}
      >
        {(organization) => <OrganizationRow key={organization._id} organization={organization} />}
      </PagedRows>
    </>
  )
}

function OrganizationRow({ organization }: { organization: Organization }) {
  const { _id: id, name, slug, logoUrl, registrationReference, paidEntry, hasBankDetails } = organization
  const facts = [
    paidEntry ? say(describePaidEntry(paidEntry, new Date(serverNow()))) : t('Paid entry is off'),
    registrationReference && t('Registered as {reference}', { reference: registrationReference }),
    !hasBankDetails && t('No bank details'),
  ]
  return (
    <Row
      wide
      picture={<Picture kind="logo" name={name} url={logoUrl} className="size-10" />}
      title={<CoverLink to={organizationPath(slug)}>{name}</CoverLink>}
      detail={facts.filter(Boolean).join(' · ')}
    >
      <ReviewButton kind="organization" id={id} name={name} />
      {hasBankDetails && <BankDetails id={id} name={name} />}
      <PaidEntryButtons organization={organization} />
    </Row>
  )
}

export function BankDetails({ id, name }: { id: string; name: string }) {
  return (
    <DialogButton icon={Landmark} label={t('Bank')} title={t('Bank details of {name}', { name })}>
      {() => <Account id={id} />}
    </DialogButton>
  )
}

function Account({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /operator/organizations/:id/bank', { params: { id } })}>
      {({ accountHolderName, accountNumber, ifscCode, branchName }) => (
        <Facts
          facts={{
            [t('Holder')]: accountHolderName,
            [t('Account##bank')]: accountNumber,
            IFSC: ifscCode,
            [t('Branch')]: branchName,
          }}
        />
      )}
    </Loaded>
  )
}
