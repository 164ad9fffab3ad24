import { Info, Landmark, SearchX } from 'lucide-react'
import { change, useCall, usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { approvalInput } from '#contract/operator.ts'
import { organizationPath } from '#rules/paths.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CoverLink } from '#ui/button.tsx'
import { Facts, Row, RowCard } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { SITE } from '#ui/site.ts'
import { Empty, Loaded, Notice, PagedRows } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { ReviewButton } from '../moderation/review.tsx'

type Organization = Wire<'GET /operator/organizations'>['organizations'][number]

export function Organizations({ search }: { search?: string }) {
  return (
    <>
      {SITE.local && <Notice icon={Info}>In local mode any organization can charge, whatever is set here.</Notice>}
      <PagedRows
        query={usePages('GET /operator/organizations', { query: { search, limit: 20 } })}
        rowsOf={(page) => page.organizations}
        as={RowCard}
        empty={<Empty icon={SearchX} title="No organization found" />}
      >
        {(organization) => <OrganizationRow key={organization._id} {...organization} />}
      </PagedRows>
    </>
  )
}

function OrganizationRow({ _id: id, name, slug, logoUrl, registrationReference, hasBankDetails }: Organization) {
  const params = { id }
  const paidEntry = registrationReference
    ? `Paid entry is on, registered as ${registrationReference}`
    : 'Paid entry is off'
  return (
    <Row
      wide
      picture={<Picture kind="logo" name={name} url={logoUrl} className="size-10" />}
      title={<CoverLink to={organizationPath(slug)}>{name}</CoverLink>}
      detail={paidEntry + (hasBankDetails ? '' : ' · No bank details')}
    >
      <ReviewButton kind="organization" id={id} name={name} />
      {hasBankDetails && <BankDetails id={id} name={name} />}
      {registrationReference ? (
        <ConfirmButton
          label="Turn paid entry off"
          title={`Turn paid entry off for ${name}?`}
          consequence="It can publish no paid tournament, and those that it has take no new orders. Paid slots stay."
          confirm="Turn it off"
          onConfirm={() => change('DELETE /operator/organizations/:id/paid-entry', { params }).then(toast.answer)}
        />
      ) : (
        <FormButton
          button={{ label: 'Turn paid entry on', title: `Let ${name} charge fees?` }}
          schema={approvalInput}
          submit="Turn it on"
          onSubmit={(body) => change('PUT /operator/organizations/:id/paid-entry', { params, body }).then(toast.answer)}
        >
          <TextField
            name="registrationReference"
            label="Registration reference"
            hint="Of its e-sport, under the Promotion and Regulation of Online Gaming Act, 2025. Check it yourself: this site does not."
          />
        </FormButton>
      )}
    </Row>
  )
}

export function BankDetails({ id, name }: { id: string; name: string }) {
  return (
    <DialogButton icon={Landmark} label="Bank" title={`Bank details of ${name}`}>
      {() => <Account id={id} />}
    </DialogButton>
  )
}

function Account({ id }: { id: string }) {
  return (
    <Loaded query={useCall('GET /operator/organizations/:id/bank', { params: { id } })}>
      {({ accountHolderName, accountNumber, ifscCode, branchName }) => (
        <Facts facts={{ Holder: accountHolderName, Account: accountNumber, IFSC: ifscCode, Branch: branchName }} />
      )}
    </Loaded>
  )
}
