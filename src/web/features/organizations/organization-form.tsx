import { change } from '#app/queries.ts'
import { organizationInput } from '#contract/organizations.ts'
import { Picture } from '#ui/artwork/picture.tsx'
import { CARD } from '#ui/card.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'

export function FirstOrganization() {
  return (
    <section className={`${CARD} mx-auto w-full max-w-xl overflow-hidden`}>
      <Picture kind="banner" name="Host" className="h-36" />
      <div className="stack gap-4 p-4 lg:p-6">
        <h2 className="heading text-3xl">{t('Host your own tournaments')}</h2>
        <p className="text-muted">
          {t(
            'Take registrations, draw groups, release rooms on time and post results that players watch live. Start with the name that players will know you by.',
          )}
        </p>
        <OrganizationForm />
      </div>
    </section>
  )
}

export function OrganizationForm({ onDone }: { onDone?: () => void }) {
  return (
    <Form
      schema={organizationInput}
      draft="organization"
      submit={t('Create organization')}
      onSubmit={(body) => change('POST /organizations', { body }).then(onDone)}
    >
      <TextField name="name" label={t('Organization name')} autoComplete="organization" />
    </Form>
  )
}
