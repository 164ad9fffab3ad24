import { Flag } from 'lucide-react'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { disputeInput } from '#contract/disputes.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { serverNow } from '#ui/clock.ts'
import { DialogButton } from '#ui/dialog.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { Countdown } from '#ui/time.tsx'
import { ImageField } from '../images/image-field.tsx'
import { isOver, type Tournament } from '../tournaments/tournament.ts'
import { DisputeText } from './dispute.tsx'

type PublicMatch = Wire<'GET /groups/:id/matches'>[number]

export default function OwnDisputes({ tournament, match }: { tournament: Tournament; match: PublicMatch }) {
  const all = useCall('GET /tournaments/:id/disputes', { params: { id: tournament._id } }).data?.disputes
  const own = all?.filter(({ matchId }) => matchId === match._id) ?? []
  const mayDispute =
    match.hasResult &&
    tournament.disputeMinutes > 0 &&
    !isOver(tournament) &&
    !own.some(({ revision }) => revision === match.revision)
  return (
    <>
      {own.map((dispute) => (
        <div key={dispute._id} className="rounded-md bg-raised p-3">
          <DisputeText dispute={dispute} title={`Disputed by ${dispute.name}`} />
        </div>
      ))}
      {mayDispute && (
        <DialogButton
          variant="quiet"
          icon={Flag}
          className="justify-self-start"
          label="Dispute the result"
          title={`Dispute the result of ${match.name}`}
        >
          {(close) => <DisputeForm id={match._id} close={close} />}
        </DialogButton>
      )}
    </>
  )
}

function DisputeForm({ id, close }: { id: string; close: () => void }) {
  return (
    <Loaded query={useCall('GET /matches/:id/result', { params: { id } })} skeleton={<Skeleton rows={2} />}>
      {({ disputesCloseAt }) =>
        disputesCloseAt && Date.parse(disputesCloseAt) > serverNow() ? (
          <Form
            schema={disputeInput}
            prepare={({ text, screenshotUrl }) => ({ text, screenshotUrl: screenshotUrl || undefined })}
            draft={`dispute ${id}`}
            submit="Send to the referees"
            onSubmit={(body) => change('POST /matches/:id/disputes', { params: { id }, body }).then(close)}
          >
            <p className="text-muted">
              You have <Countdown to={disputesCloseAt} /> left. Nobody advances until you have an answer.
            </p>
            <TextArea name="text" label="What is wrong?" rows={3} />
            <ImageField
              name="screenshotUrl"
              label="Screenshot"
              use="screenshot"
              hint="The game's result screen settles most disputes."
            />
          </Form>
        ) : (
          <p className="text-muted">{refusalMessage('dispute_too_late')}.</p>
        )
      }
    </Loaded>
  )
}
