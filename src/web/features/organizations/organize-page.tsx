import { Plus, Trophy } from 'lucide-react'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { organizationInput } from '#contract/organizations.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { LinkButton } from '#ui/button.tsx'
import { CARD, Section } from '#ui/card.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { TournamentList } from '../tournaments/tournament-list.tsx'

export function OrganizePage() {
  return (
    <Page title="Organize">
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) =>
          organizations.length === 0 ? (
            <FirstOrganization />
          ) : (
            <>
              {organizations.map(({ _id, name }) => (
                <Hosted key={_id} organizationId={_id} name={name} />
              ))}
              <DialogButton
                variant="quiet"
                icon={Plus}
                className="justify-self-start"
                label="Another organization"
                title="New organization"
              >
                {(close) => <OrganizationForm onDone={close} />}
              </DialogButton>
            </>
          )
        }
      </Loaded>
    </Page>
  )
}

function FirstOrganization() {
  return (
    <section className={`${CARD} mx-auto w-full max-w-xl overflow-hidden`}>
      <Picture kind="banner" name="Host" className="h-36" />
      <div className="stack gap-4 p-4 lg:p-6">
        <h2 className="heading text-3xl">Host your own tournaments</h2>
        <p className="text-muted">
          Take registrations, draw groups, release rooms on time and post results that players watch live. Start with
          the name that players will know you by.
        </p>
        <OrganizationForm />
      </div>
    </section>
  )
}

function OrganizationForm({ onDone }: { onDone?: () => void }) {
  return (
    <Form
      schema={organizationInput}
      draft="organization"
      submit="Create organization"
      onSubmit={(body) => change('POST /organizations', { body }).then(onDone)}
    >
      <TextField name="name" label="Organization name" autoComplete="organization" />
    </Form>
  )
}

function Hosted({ organizationId, name }: { organizationId: string; name: string }) {
  const create = (
    <LinkButton variant="primary" icon={Plus} to={`/organize/new?organization=${organizationId}`}>
      New tournament
    </LinkButton>
  )
  return (
    <Section title={name} action={create}>
      <TournamentList
        filter={{ organizationId }}
        linkOf={({ _id }) => ({ to: `/organize/${_id}`, label: 'Manage' })}
        empty={
          <Empty icon={Trophy} title="No tournaments yet" text="Create one. It stays a draft until you publish it." />
        }
      />
    </Section>
  )
}
