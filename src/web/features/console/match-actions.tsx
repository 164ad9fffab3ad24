import { Ban, Pencil, Trash2 } from 'lucide-react'
import { change } from '#app/queries.ts'
import { voidInput } from '#contract/results.ts'
import { isUnplayed } from '#rules/schedule.ts'
import { LinkButton } from '#ui/button.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { TextField } from '#ui/form/fields.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { fromLocalInput, Time, zoneName } from '#ui/time.tsx'
import { Room } from '../matches/match.tsx'
import type { Match } from '../matches/queries.ts'
import { useMayManage } from '../organizations/roles.ts'
import type { Tournament } from '../tournaments/tournament.tsx'
import { MatchForm, RoomForm } from './match-forms.tsx'
import { useCorrection } from './use-correction.ts'

export function RoomButton({ match }: { match: Match }) {
  return (
    <DialogButton label={match.hasRoom ? 'Change room' : 'Set room'} title={`Room of ${match.name}`}>
      {(close) => (
        <RoomForm
          match={match}
          save={(body) => change('PUT /matches/:id/room', { params: { id: match._id }, body }).then(close)}
        />
      )}
    </DialogButton>
  )
}

export function ResultLink({ match }: { match: Match }) {
  return (
    <LinkButton to={`matches/${match._id}`}>
      {match.voidedBecause ? 'Restore it' : match.hasResult ? 'Correct result' : 'Enter result'}
    </LinkButton>
  )
}

/** `open` until the next stage is drawn. */
export function MatchActions({ tournament, match, open }: { tournament: Tournament; match: Match; open: boolean }) {
  const unplayed = open && isUnplayed(match)
  const manages = useMayManage(tournament)
  return (
    <>
      {unplayed && match.hasRoom && (
        <>
          <Room match={match} />
          <p className="text-muted text-sm">
            Players see it from <Time at={match.releaseAt} />.
          </p>
        </>
      )}
      <div className="flex flex-wrap gap-2">
        {unplayed && <RoomButton match={match} />}
        <ResultLink match={match} />
        {!match.voidedBecause && (
          <div className="ml-auto flex">
            <Void match={match} open={open} />
            {open && manages && <Edit tournament={tournament} match={match} />}
          </div>
        )}
      </div>
    </>
  )
}

function Edit({ tournament, match }: { tournament: Tournament; match: Match }) {
  const params = { id: match._id }
  return (
    <DialogButton
      variant="quiet"
      icon={Pencil}
      label={null}
      aria-label={`Edit ${match.name}`}
      title={`Edit ${match.name}`}
    >
      {(close) => (
        <>
          <MatchForm
            tournament={tournament}
            match={match}
            save={(body) => change('PUT /matches/:id', { params, body }).then(close)}
          />
          {match.revision === 0 && (
            <ConfirmButton
              variant="quiet"
              icon={Trash2}
              label="Remove this match"
              title={`Remove ${match.name}?`}
              consequence="It leaves the players' schedule, along with its room."
              confirm="Remove"
              onConfirm={() => change('DELETE /matches/:id', { params })}
            />
          )}
        </>
      )}
    </DialogButton>
  )
}

function Void({ match: { _id: id, name, revision }, open }: { match: Match; open: boolean }) {
  const [attempt, question] = useCorrection()
  return (
    <FormButton
      button={{ variant: 'quiet', icon: Ban, label: null, 'aria-label': `Void ${name}`, title: `Void ${name}?` }}
      schema={voidInput}
      prepare={({ reason, replayAt = '' }) => ({ reason, revision, replayAt: fromLocalInput(replayAt) })}
      submit="Void the match"
      onSubmit={(body) =>
        attempt((confirm) => change('POST /matches/:id/void', { params: { id }, body: { ...body, confirm } }))
      }
    >
      <p className="text-muted">It counts nowhere, and everyone sees the reason. Its history stays.</p>
      <TextField name="reason" label="Reason" />
      {open && (
        <TextField
          name="replayAt"
          label={`Replay at (${zoneName()})`}
          type="datetime-local"
          hint="Leave it empty for no replay."
        />
      )}
      {question}
    </FormButton>
  )
}
