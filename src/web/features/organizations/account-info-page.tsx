import { ArrowLeft, ArrowRight } from 'lucide-react'
import { useSearchParams } from 'react-router'
import { FinishOnboardingButton, Page, useFinishOnboarding } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { accountInfoInput } from '#contract/organizations.ts'
import { Button } from '#ui/button.tsx'
import { EditForm } from '#ui/form/edit-form.tsx'
import { useValue } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { toast } from '#ui/toast.tsx'
import {
  type AccountInfo,
  fieldOf,
  GAMING,
  partOf,
  tabOf,
  toChanges,
  toValues,
  withoutRemovals,
} from './account-values.ts'
import { FirstOrganization } from './organization-form.tsx'
import { OrganizationalTab } from './organizational-tab.tsx'
import { PersonalTab } from './personal-tab.tsx'

const TABS = { personal: t('Personal Information'), organizational: t('Organizational Information') }
type Tab = keyof typeof TABS

export function AccountInfoPage() {
  const asked = useSearchParams()[0].get('organization')
  return (
    <Page title={t('Account Info')} parent="/organize">
      <Loaded query={useCall('GET /organizations', {})}>
        {(organizations) => {
          const id = asked ?? organizations.find(({ role }) => role === 'owner')?._id
          return id ? <Editor key={id} id={id} /> : <FirstOrganization />
        }}
      </Loaded>
    </Page>
  )
}

function Editor({ id }: { id: string }) {
  const [params, setParams] = useSearchParams()
  const onward = useFinishOnboarding('/organize')
  function show(tab: Tab): void {
    if (tab !== (params.get('tab') ?? 'personal')) setParams({ ...Object.fromEntries(params), tab })
  }
  return (
    <Loaded query={useCall('GET /organizations/:id/account', { params: { id } })}>
      {(info) => (
        <div className="stack mx-auto w-full max-w-5xl gap-2">
          <EditForm
            schema={accountInfoInput}
            defaults={toValues(info)}
            prepare={(values) => toChanges(values, info)}
            partOf={partOf}
            forDraft={(values) => withoutRemovals(values, info)}
            fieldOf={fieldOf}
            reveal={(field) => show(tabOf(field))}
            draft={`organization ${id}`}
            submit={t('Submit Account Info')}
            className="lg:*:[&[type=submit]]:w-80 lg:*:[&[type=submit]]:justify-self-center"
            onSubmit={async (body) => {
              await change('PUT /organizations/:id/account', { params: { id }, body })
              toast.success(t('Account info saved'))
              await onward()
            }}
          >
            <Panels info={info} show={show} />
          </EditForm>
          <FinishOnboardingButton variant="quiet" home="/organize" className="justify-self-center">
            {t('Skip For Now')}
          </FinishOnboardingButton>
        </div>
      )}
    </Loaded>
  )
}

/** Both stay in the form, so that one submit checks both. */
function Panels({ info, show }: { info: AccountInfo; show: (tab: Tab) => void }) {
  const gaming = useValue('organizationType') === GAMING
  const tab = useChoice<Tab>('tab', gaming ? ['personal', 'organizational'] : ['personal'], 'personal')
  const personal = tab === 'personal'
  function switchTab(): void {
    show(personal ? 'organizational' : 'personal')
    scrollTo(0, 0)
  }
  return (
    <>
      <Tabs label={t('Account info')} param="tab" value={tab} options={gaming ? TABS : { personal: TABS.personal }} />
      <div hidden={!personal}>
        <PersonalTab info={info} />
      </div>
      {gaming && (
        <>
          <div hidden={personal}>
            <OrganizationalTab />
          </div>
          <Button
            icon={personal ? ArrowRight : ArrowLeft}
            className="mt-2 lg:w-80 lg:justify-self-center"
            onClick={switchTab}
          >
            {personal ? TABS.organizational : t('Back To Previous Page')}
          </Button>
        </>
      )}
    </>
  )
}
