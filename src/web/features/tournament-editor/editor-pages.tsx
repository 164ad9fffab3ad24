import { Lock } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Navigate, useNavigate, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { tournamentInput } from '#contract/tournament-input.ts'
import { whyAllIsFixed } from '#rules/amendments.ts'
import { consolePath } from '#rules/paths.ts'
import { LinkButton } from '#ui/button.tsx'
import type { Values } from '#ui/form/form.tsx'
import { t } from '#ui/language.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { EditTournament } from './edit-tournament.tsx'
import { TournamentForm } from './tournament-form.tsx'
import { newDates, newValues, toInput, valuesOf } from './tournament-values.ts'

function useOpenManagePage() {
  const navigate = useNavigate()
  return async ({ _id }: { _id: string }) => navigate(`/organize/${_id}`, { replace: true })
}

/** All that the editor holds of a tournament. Its entry code is not in the public answer, and loads apart. */
function WithValues({ tournament, children }: { tournament: Tournament; children: (values: Values) => ReactNode }) {
  return (
    <Loaded query={useCall('GET /tournaments/:id/entry-code', { params: { id: tournament._id } })}>
      {({ entryCode }) => children({ ...valuesOf(tournament), entryCode: entryCode ?? '' })}
    </Loaded>
  )
}

/** With `copy`, it starts as that tournament, on new dates. */
export function NewTournamentPage() {
  const { organization: organizationId, copy } = Object.fromEntries(useSearchParams()[0])
  const original = useCall('GET /tournaments/:id', copy && { params: { id: copy } })
  const [emptyValues] = useState(newValues)
  const openManagePage = useOpenManagePage()
  if (!organizationId) return <Navigate to="/organize" replace />
  const sponsorsFrom = original.data?._id
  const form = (copied?: Values) => (
    <TournamentForm
      schema={tournamentInput}
      prepare={toInput}
      defaults={copied ? { ...copied, ...newDates() } : emptyValues}
      draft={`tournament ${organizationId}${copy ?? ''}`}
      onSubmit={(input) =>
        change('POST /admin/createTournament', { body: { ...input, organizationId, sponsorsFrom } }).then(
          openManagePage,
        )
      }
    />
  )
  return (
    <Page title={t('New tournament')} parent="/organize">
      {copy ? (
        <Loaded query={original}>{(source) => <WithValues tournament={source}>{form}</WithValues>}</Loaded>
      ) : (
        form()
      )}
    </Page>
  )
}

export function EditTournamentPage() {
  const openManagePage = useOpenManagePage()
  return (
    <StaffFrame title={t('Edit')} managersOnly>
      {(tournament) => {
        const whyOver = whyAllIsFixed(tournament.status)
        if (whyOver) {
          return (
            <Empty icon={Lock} title={t('Nothing can change')} text={t('{sentence}.', { sentence: whyOver })}>
              <LinkButton to={consolePath(tournament._id)}>{t('Back to the console')}</LinkButton>
            </Empty>
          )
        }
        return (
          <WithValues tournament={tournament}>
            {(stored) => (
              <EditTournament tournament={tournament} stored={stored} onDone={() => openManagePage(tournament)} />
            )}
          </WithValues>
        )
      }}
    </StaffFrame>
  )
}
