import { CalendarClock, Check, FlagOff, Pencil, Undo2, Users } from 'lucide-react'
import { z } from 'zod'
import { change } from '#app/queries.ts'
import { duelResultInput } from '#contract/duels.ts'
import { instantInput } from '#contract/fields.ts'
import { isOpen, SIDES } from '#rules/duels/duel.ts'
import { consolePath } from '#rules/paths.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { fromLocalInput, toLocalInput, zoneName } from '#ui/time.tsx'
import { useCorrection } from '../results/use-correction.ts'
import { isOver } from '../tournaments/tournament.ts'
import { LobbyCode } from './lobby-code.tsx'
import { LobbyCodeButton } from './lobby-code-form.tsx'
import { Reports, resultOf } from './reports.tsx'
import { NO_REASON, type ResultBody, ScoreForm } from './score-form.tsx'
import { changeDuel, type Duel, type DuelProps, nameOf, seenEntryIds } from './use-duel.ts'

/** Resolves to whether it was saved. */
type Post = (body: ResultBody) => Promise<boolean>

const moveInput = z.object({ startsAt: instantInput('The start') })

export default function StaffTools({ duel }: DuelProps) {
  const [attempt, question] = useCorrection()
  const { revision } = duel
  const isDone = duel.status === 'done'
  const isBeingPlayed = isOpen(duel)
  if ((!isDone && !isBeingPlayed) || isOver(duel.tournament)) return null

  const post: Post = (result) =>
    attempt((confirm) => {
      const body = { ...result, entryIds: seenEntryIds(duel), revision, confirm }
      return changeDuel(duel, 'PUT /duels/:id/result', { body })
    })
  const takeBack = () =>
    attempt((confirm) =>
      changeDuel(duel, 'DELETE /duels/:id/result', { query: { revision, confirm: confirm && 'true' } }),
    )

  return (
    <section aria-label="For the staff" className={`${CARD} stack gap-3 p-4 lg:p-6`}>
      <div className="-my-2 flex items-center justify-between gap-4">
        <h2 className="heading text-2xl">For the staff</h2>
        <TextLink className="text-sm" to={consolePath(duel.tournament._id, 'matches')}>
          Open the console
        </TextLink>
      </div>
      {isBeingPlayed && (
        <Reports
          duel={duel}
          action={(report, side) => (
            <Button
              icon={Check}
              aria-label={`Accept this report by ${nameOf(duel, side)}`}
              onClick={() => post({ ...resultOf(report), screenshotUrls: report.screenshotUrls })}
            >
              Accept this report
            </Button>
          )}
        />
      )}
      {isBeingPlayed && duel.viewer.side === null && <LobbyCode duel={duel} />}
      <div className="flex flex-wrap gap-2 *:grow">
        <ResultButton duel={duel} post={post} />
        <ForfeitButton duel={duel} post={post} />
        {isBeingPlayed && <LobbyCodeButton duel={duel} />}
        {isBeingPlayed && <MoveButton duel={duel} />}
        {isDone && (
          <ConfirmButton
            icon={Undo2}
            label="Take back the result"
            title="Take back the result?"
            consequence="The result is removed, and the two sides play this duel again."
            confirm="Take it back"
            onConfirm={takeBack}
          />
        )}
        {duel.refereeCall && <HandBackButton duel={duel} />}
        {!duel.refereeCall && duel.status === 'reported' && <DropReportButton duel={duel} />}
      </div>
      {question}
    </section>
  )
}

const handBack = (duel: Duel) => changeDuel(duel, 'DELETE /duels/:id/referee-call', {})

function DropReportButton({ duel }: DuelProps) {
  return (
    <ConfirmButton
      icon={Undo2}
      label="Drop the report"
      title="Drop the report?"
      consequence="The report is removed before it can stand, and the two sides report the score again."
      confirm="Drop it"
      onConfirm={() => handBack(duel)}
    />
  )
}

function HandBackButton({ duel }: DuelProps) {
  const label = duel.status === 'done' ? 'Close the call' : 'Hand back to the sides'
  if (duel.status !== 'reported') {
    return (
      <Button icon={Users} onClick={() => handBack(duel)}>
        {label}
      </Button>
    )
  }
  return (
    <ConfirmButton
      icon={Users}
      label={label}
      title="Hand the duel back?"
      consequence="The reports are removed, and the two sides report the score again."
      confirm="Hand it back"
      onConfirm={() => handBack(duel)}
    />
  )
}

function ResultButton({ duel, post }: DuelProps & { post: Post }) {
  const isCorrection = duel.status === 'done'
  const label = isCorrection ? 'Correct the result' : 'Post the result'
  return (
    <DialogButton icon={Pencil} label={label} title={label}>
      {(close) => (
        <ScoreForm
          duel={duel}
          earlier={isCorrection ? duel : null}
          needsReason={isCorrection}
          submit={isCorrection ? 'Publish correction' : 'Publish result'}
          save={async (body) => (await post(body)) && close()}
        />
      )}
    </DialogButton>
  )
}

function ForfeitButton({ duel, post }: DuelProps & { post: Post }) {
  const isCorrection = duel.status === 'done'
  const options = [
    { value: '', label: 'Choose' },
    ...SIDES.map((side) => ({ value: duel.entryIds[side] ?? '', label: nameOf(duel, side) })),
    { value: duel.entryIds.join(), label: 'Both sides' },
  ]
  return (
    <FormButton
      button={{ icon: FlagOff, label: 'Forfeit', title: 'Record a forfeit' }}
      schema={duelResultInput}
      check={({ reason }): Values => (isCorrection && !reason?.trim() ? { reason: NO_REASON } : {})}
      prepare={({ forfeits, reason }) => ({ forfeits: forfeits ? forfeits.split(',') : [], reason })}
      submit="Record the forfeit"
      onSubmit={post}
    >
      <SelectField
        name="forfeits"
        label="Who forfeits?"
        hint="A side that forfeits loses the duel."
        options={options}
      />
      {isCorrection && <TextField name="reason" label="Reason" hint="Everyone sees it with the result." />}
    </FormButton>
  )
}

function MoveButton({ duel: { matchId, startsAt, bestOf } }: DuelProps) {
  if (!matchId || !startsAt) return null
  return (
    <FormButton
      button={{ icon: CalendarClock, label: 'Move the start', title: 'Move the start' }}
      schema={moveInput}
      defaults={{ startsAt: toLocalInput(startsAt) }}
      prepare={(values) => ({ startsAt: fromLocalInput(values.startsAt ?? '') })}
      submit="Save the time"
      onSubmit={(moved) =>
        change('PUT /matches/:id', { params: { id: matchId }, body: { ...moved, map: `Best of ${bestOf}` } })
      }
    >
      <TextField name="startsAt" label={`Starts (${zoneName()})`} type="datetime-local" hint="Both sides are told." />
    </FormButton>
  )
}
