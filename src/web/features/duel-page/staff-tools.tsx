import { CalendarClock, Check, FlagOff, Pencil, Undo2, Users } from 'lucide-react'
import { z } from 'zod'
import { change } from '#app/queries.ts'
import { duelResultInput } from '#contract/duels.ts'
import { instantInput } from '#contract/fields.ts'
import { isOpen, SIDES } from '#rules/duels/duel.ts'
import { msg } from '#rules/messages.ts'
import { consolePath } from '#rules/paths.ts'
import { Button, TextLink } from '#ui/button.tsx'
import { CARD } from '#ui/card.tsx'
import { ConfirmButton, DialogButton } from '#ui/dialog.tsx'
import { SelectField, TextField } from '#ui/form/fields.tsx'
import type { Values } from '#ui/form/form.tsx'
import { FormButton } from '#ui/form/form-button.tsx'
import { t } from '#ui/language.tsx'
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

const moveInput = z.object({ startsAt: instantInput(msg('The start')) })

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
    <section aria-label={t('For the staff')} className={`${CARD} stack gap-3 p-4 lg:p-6`}>
      <div className="-my-2 flex items-center justify-between gap-4">
        <h2 className="heading text-2xl">{t('For the staff')}</h2>
        <TextLink className="text-sm" to={consolePath(duel.tournament._id, 'matches')}>
          {t('Open the console')}
        </TextLink>
      </div>
      {isBeingPlayed && (
        <Reports
          duel={duel}
          action={(report, side) => (
            <Button
              icon={Check}
              aria-label={t('Accept this report by {team}', { team: nameOf(duel, side) })}
              onClick={() => post({ ...resultOf(report), screenshotUrls: report.screenshotUrls })}
            >
              {t('Accept this report')}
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
            label={t('Take back the result')}
            title={t('Take back the result?')}
            consequence={t('The result is removed, and the two sides play this duel again.')}
            confirm={t('Take it back##result')}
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
      label={t('Drop the report')}
      title={t('Drop the report?')}
      consequence={t('The report is removed before it can stand, and the two sides report the score again.')}
      confirm={t('Drop it')}
      onConfirm={() => handBack(duel)}
    />
  )
}

function HandBackButton({ duel }: DuelProps) {
  const label = duel.status === 'done' ? t('Close the call') : t('Hand back to the sides')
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
      title={t('Hand the duel back?')}
      consequence={t('The reports are removed, and the two sides report the score again.')}
      confirm={t('Hand it back')}
      onConfirm={() => handBack(duel)}
    />
  )
}

function ResultButton({ duel, post }: DuelProps & { post: Post }) {
  const isCorrection = duel.status === 'done'
  const label = isCorrection ? t('Correct the result') : t('Post the result')
  return (
    <DialogButton icon={Pencil} label={label} title={label}>
      {(close) => (
        <ScoreForm
          duel={duel}
          earlier={isCorrection ? duel : null}
          needsReason={isCorrection}
          submit={isCorrection ? t('Publish correction') : t('Publish result')}
          save={async (body) => (await post(body)) && close()}
        />
      )}
    </DialogButton>
  )
}

function ForfeitButton({ duel, post }: DuelProps & { post: Post }) {
  const isCorrection = duel.status === 'done'
  const options = [
    { value: '', label: t('Choose') },
    ...SIDES.map((side) => ({ value: duel.entryIds[side] ?? '', label: nameOf(duel, side) })),
    { value: duel.entryIds.join(), label: t('Both sides') },
  ]
  return (
    <FormButton
      button={{ icon: FlagOff, label: t('Forfeit##verb'), title: t('Record a forfeit') }}
      schema={duelResultInput}
      check={({ reason }): Values => (isCorrection && !reason?.trim() ? { reason: NO_REASON } : {})}
      prepare={({ forfeits, reason }) => ({ forfeits: forfeits ? forfeits.split(',') : [], reason })}
      submit={t('Record the forfeit')}
      onSubmit={post}
    >
      <SelectField
        name="forfeits"
        label={t('Who forfeits?')}
        hint={t('A side that forfeits loses the duel.')}
        options={options}
      />
      {isCorrection && <TextField name="reason" label={t('Reason')} hint={t('Everyone sees it with the result.')} />}
    </FormButton>
  )
}

function MoveButton({ duel: { matchId, startsAt, bestOf } }: DuelProps) {
  if (!matchId || !startsAt) return null
  return (
    <FormButton
      button={{ icon: CalendarClock, label: t('Move the start'), title: t('Move the start') }}
      schema={moveInput}
      defaults={{ startsAt: toLocalInput(startsAt) }}
      prepare={(values) => ({ startsAt: fromLocalInput(values.startsAt ?? '') })}
      submit={t('Save the time')}
      onSubmit={(moved) =>
        change('PUT /matches/:id', { params: { id: matchId }, body: { ...moved, map: `Best of ${bestOf}` } })
      }
    >
      <TextField
        name="startsAt"
        label={t('Starts ({zone})', { zone: zoneName() })}
        type="datetime-local"
        hint={t('Both sides are told.')}
      />
    </FormButton>
  )
}
