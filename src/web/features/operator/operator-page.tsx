import { Lock } from 'lucide-react'
import { useMe } from '#app/me.ts'
import { Page } from '#app/page.tsx'
import { usePages } from '#app/queries.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { say, t } from '#ui/language.tsx'
import { Log } from '#ui/log.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { TabLinks, useChoice, useParam } from '#ui/tabs.tsx'

import { Accounts } from './accounts.tsx'
import { Complaints } from './complaints.tsx'
import { Failures } from './failures.tsx'
import { Organizations } from './organizations.tsx'
import { Tournaments } from './tournaments.tsx'

const TABS = {
  failures: { label: t('Failures'), List: Failures, find: undefined },
  reports: { label: t('Reports'), List: Complaints, find: undefined },
  tournaments: { label: t('Tournaments'), List: Tournaments, find: t('Search by name or organizer') },
  organizations: { label: t('Organizations'), List: Organizations, find: t('Search by name') },
  accounts: { label: t('Accounts'), List: Accounts, find: t('Username, email, phone or Assemble UID') },
  log: { label: t('Log'), List: OperatorLog, find: undefined },
}

export function OperatorPage() {
  const tab = useChoice('tab', Object.keys(TABS) as (keyof typeof TABS)[], 'failures')
  const [search, setSearch] = useParam('search')
  const { label, List, find } = TABS[tab]
  const tabs = Object.entries(TABS).map(([name, { label }]) => ({ label, to: `?tab=${name}`, current: name === tab }))
  return (
    <Page title={t('Operator')}>
      <Loaded query={useMe()}>
        {({ isOperator }) =>
          isOperator ? (
            <>
              <TabLinks label={t('Operator')} look="chips" tabs={tabs} />
              <h2 className="sr-only">{label}</h2>
              {find && <SearchBox key={tab} label={find} value={search} onSearch={setSearch} />}
              <List search={search || undefined} />
            </>
          ) : (
            <Empty icon={Lock} title={say(refusalMessage('operator_only'))} />
          )
        }
      </Loaded>
    </Page>
  )
}

function OperatorLog() {
  return (
    <Log
      query={usePages('GET /operator/log', { query: { limit: 50 } })}
      whenEmpty={t('Whatever an operator does is written here, for good.')}
    />
  )
}
