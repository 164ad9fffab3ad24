import { Bot, Plus, TriangleAlert } from 'lucide-react'
import { useState } from 'react'
import { Navigate, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { API_REFERENCE_PATH, apiKeyInput } from '#contract/api-keys.ts'
import type { Wire } from '#contract/calls.ts'
import { INVITED_ROLES } from '#contract/staff.ts'
import { Button } from '#ui/button.tsx'
import { Card, Row, RowCard, Section } from '#ui/card.tsx'
import { CopyButton } from '#ui/copy-button.tsx'
import { ConfirmButton } from '#ui/dialog.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import { useValue } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { rich, t } from '#ui/language.tsx'
import { Empty, Loaded, Notice } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'

type Organization = Wire<'GET /organizations'>[number]
type ApiKey = Wire<'GET /organizations/:id/api-keys'>[number]
type NewKey = Wire<'POST /organizations/:id/api-keys'>

const KEY_ROLES = {
  admin: {
    name: t('Admin'),
    may: t('It creates and runs tournaments and scrims. It can cancel one, which refunds its fees.'),
  },
  referee: { name: t('Referee'), may: t('It sets rooms, enters results and answers disputes, in every lobby.') },
}

export function ApiKeysPage() {
  const id = useSearchParams()[0].get('organization')
  return (
    <Page title={t('API keys')} parent="/organize" narrow>
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) => {
          const organization = organizations.find(({ _id, role }) => _id === id && role !== 'referee')
          return organization ? <Keys key={id} organization={organization} /> : <Navigate to="/organize" replace />
        }}
      </Loaded>
    </Page>
  )
}

function Keys({ organization: { _id: id, name } }: { organization: Organization }) {
  const [made, setMade] = useState<NewKey>()
  const keys = useCall('GET /organizations/:id/api-keys', { params: { id } })

  async function end(keyId: string): Promise<void> {
    await change('DELETE /organizations/:id/api-keys/:keyId', { params: { id, keyId } })
    if (keyId === made?._id) setMade(undefined)
  }

  const makeKey = (
    <FormButton
      button={{ variant: 'primary', icon: Plus, label: t('New key'), title: t('New API key') }}
      schema={apiKeyInput}
      defaults={{ role: 'referee' }}
      submit={t('Make the key')}
      onSubmit={async (body) => setMade(await change('POST /organizations/:id/api-keys', { params: { id }, body }))}
    >
      <TextField
        name="name"
        label={t('Name')}
        hint={t('Such as Discord bot. Your log shows it beside all that the key does.')}
        autoComplete="off"
      />
      <RoleField />
    </FormButton>
  )
  return (
    <>
      <Section title={name} action={!made && makeKey}>
        {made && <ShownOnce made={made} onDone={() => setMade(undefined)} />}
        <Loaded query={keys}>
          {(listed) =>
            listed.length === 0 ? (
              <Empty
                icon={Bot}
                title={t('No keys yet')}
                text={t('Make one to let your own bot or website work for you here.')}
              />
            ) : (
              <RowCard>
                {listed.map((apiKey) => (
                  <KeyRow key={apiKey._id} apiKey={apiKey} onEnd={() => end(apiKey._id)} />
                ))}
              </RowCard>
            )
          }
        </Loaded>
        <p className="text-muted text-sm">
          {t(
            'A key never reaches bank details, UPI ids, PANs or your staff. It ends when its maker stops being an admin.',
          )}
        </p>
      </Section>
      <Section title={t('For your developer')}>
        <Card className="stack gap-2">
          <Copyable label={t('Organization id')} what={t('the organization id')} text={id} />
          {/* A plain link, since the server makes that page. In a new tab, so that a key on show is not lost. */}
          <a
            href={API_REFERENCE_PATH}
            target="_blank"
            rel="noopener"
            className="inline-flex min-h-11 items-center justify-self-start text-link underline underline-offset-4"
          >
            {t('Open the API reference')}
          </a>
        </Card>
      </Section>
    </>
  )
}

function RoleField() {
  const role = useValue('role') === 'admin' ? 'admin' : 'referee'
  const options = INVITED_ROLES.map((value) => ({ value, label: KEY_ROLES[value].name }))
  return <SelectField name="role" label={t('Role')} hint={KEY_ROLES[role].may} options={options} />
}

function ShownOnce({ made, onDone }: { made: NewKey; onDone: () => void }) {
  return (
    <Card role="alert" className="stack gap-3 border-success">
      <Copyable label={t('The key for {name}', { name: made.name })} what={t('the key')} text={made.key} />
      <Notice icon={TriangleAlert}>
        {t('Copy it now, because it is not shown again. Keep it secret, like a password.')}
      </Notice>
      <Button variant="primary" className="sm:justify-self-end" onClick={onDone}>
        {t('I have copied it')}
      </Button>
    </Card>
  )
}

function Copyable({ label, what, text }: { label: string; what: string; text: string }) {
  return (
    <div className="flex items-center gap-2">
      <div className="min-w-0 flex-1">
        <p className="text-muted text-sm">{label}</p>
        <code className="select-all break-all text-sm">{text}</code>
      </div>
      <CopyButton what={what} text={text} />
    </div>
  )
}

function KeyRow({ apiKey, onEnd }: { apiKey: ApiKey; onEnd: () => Promise<void> }) {
  const { name, role, madeBy, createdAt, lastUsedAt, paused } = apiKey
  const detail = (
    <>
      <span className="block">
        {KEY_ROLES[role].name} · {rich('Made by {name} on {time}', { name: madeBy, time: <Time at={createdAt} /> })}
      </span>
      {lastUsedAt ? (
        <span className="block">{rich('Last used on {time}', { time: <Time at={lastUsedAt} /> })}</span>
      ) : (
        <span className="block">{t('Never used')}</span>
      )}
      {paused && (
        <span className="block text-live">{t('Paused while the account of {madeBy} is suspended', { madeBy })}</span>
      )}
    </>
  )
  return (
    <Row title={name} detail={detail}>
      <ConfirmButton
        label={t('End##a key')}
        aria-label={t('End {name}', { name })}
        title={t('End {name}?', { name })}
        consequence={t('Whatever uses this key stops working at once. What it has done stays. This cannot be undone.')}
        confirm={t('End the key')}
        onConfirm={onEnd}
      />
    </Row>
  )
}
