import { type ReactNode, useState } from 'react'
import { Navigate, useNavigate, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { planInput } from '#contract/stage-input.ts'
import { detailsInput } from '#contract/tournament-input.ts'
import { asNumber, EditForm, type Values } from '#ui/form/form.tsx'
import { Loaded } from '#ui/states.tsx'
import { Tabs, useChoice } from '#ui/tabs.tsx'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import { currentStage, isOver, type Tournament } from '../tournaments/tournament.ts'
import { PlanFields } from './plan-fields.tsx'
import { toStages } from './plan-values.ts'
import { DetailsStep } from './steps.tsx'
import { SUBMIT_AT_END, TournamentForm } from './tournament-form.tsx'
import { fieldOf, newDates, newValues, toDetails, valuesOf } from './tournament-values.ts'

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
  const form = (copied?: Values) => (
    <TournamentForm
      defaults={copied ? { ...copied, ...newDates() } : emptyValues}
      draft={`tournament ${organizationId}${copy ?? ''}`}
      onSubmit={(input) =>
        change('POST /admin/createTournament', { body: { ...input, organizationId } }).then(openManagePage)
      }
    />
  )
  return (
    <Page title="New tournament" parent="/organize">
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
    <StaffFrame title="Edit" managersOnly>
      {(tournament) => {
        const { _id: id } = tournament
        if (isOver(tournament)) return <Navigate to={`/organize/${id}`} replace />
        if (tournament.status !== 'draft') return <EditPublished tournament={tournament} />
        return (
          <WithValues tournament={tournament}>
            {(values) => (
              <TournamentForm
                defaults={values}
                draft={`tournament ${id}`}
                onSubmit={(body) => change('PUT /tournaments/:id', { params: { id }, body }).then(openManagePage)}
              />
            )}
          </WithValues>
        )
      }}
    </StaffFrame>
  )
}

/** Players entered on its dates and scoring, so those stay. */
function EditPublished({ tournament }: { tournament: Tournament }) {
  const params = { id: tournament._id }
  const formatIsFixed = currentStage(tournament) ?? tournament.seriesId
  const openManagePage = useOpenManagePage()
  const step = useChoice('step', formatIsFixed ? ['page'] : ['page', 'format'], 'page')
  const shared = { defaults: valuesOf(tournament), draft: `${step} ${params.id}`, fieldOf, className: SUBMIT_AT_END }
  return (
    <>
      {!formatIsFixed && <Tabs label="Steps" param="step" value={step} options={{ page: 'Page', format: 'Format' }} />}
      {step === 'page' ? (
        <EditForm
          {...shared}
          schema={detailsInput}
          prepare={toDetails}
          submit="Save the page"
          onSubmit={(body) => change('PUT /tournaments/:id/details', { params, body }).then(openManagePage)}
        >
          <DetailsStep />
        </EditForm>
      ) : (
        <EditForm
          {...shared}
          schema={planInput}
          prepare={(values) => ({ slots: asNumber(values.slots), stages: toStages(values) })}
          submit="Save the format"
          onSubmit={(body) => change('PUT /tournaments/:id/plan', { params, body }).then(openManagePage)}
        >
          <PlanFields published />
        </EditForm>
      )}
    </>
  )
}
