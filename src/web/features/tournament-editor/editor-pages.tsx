import { useState } from 'react'
import { Navigate, useNavigate, useSearchParams } from 'react-router'
import { Page } from '#app/page.tsx'
import { change, useCall } from '#app/queries.ts'
import { planInput } from '#contract/stage-input.ts'
import { detailsInput } from '#contract/tournament-input.ts'
import { asNumber, EditForm } from '#ui/form/form.tsx'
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

/** With `copy`, it starts as that tournament, on new dates. */
export function NewTournamentPage() {
  const { organization: organizationId, copy } = Object.fromEntries(useSearchParams()[0])
  const original = useCall('GET /tournaments/:id', copy && { params: { id: copy } })
  const [emptyValues] = useState(newValues)
  const openManagePage = useOpenManagePage()
  if (!organizationId) return <Navigate to="/organize" replace />
  const form = (source?: Tournament) => (
    <TournamentForm
      defaults={source ? { ...valuesOf(source), ...newDates() } : emptyValues}
      draft={`tournament ${organizationId}${copy ?? ''}`}
      onSubmit={(input) =>
        change('POST /admin/createTournament', { body: { ...input, organizationId } }).then(openManagePage)
      }
    />
  )
  return (
    <Page title="New tournament" parent="/organize">
      {copy ? <Loaded query={original}>{form}</Loaded> : form()}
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
          <TournamentForm
            defaults={valuesOf(tournament)}
            draft={`tournament ${id}`}
            onSubmit={(body) => change('PUT /tournaments/:id', { params: { id }, body }).then(openManagePage)}
          />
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
