import { change } from '#app/queries.ts'
import { hasPoints, RULING_KINDS, type RulingKind, rulingInput } from '#contract/rulings.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton, type DialogButtonProps } from '#ui/dialog.tsx'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { asNumber, Form, useValue } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'
import { RULING_NAMES, type Ruling } from './stage-record.tsx'
import { useCorrection } from './use-correction.ts'

interface Props {
  stageId: string
  teams: { entryId: string; name: string }[]
  /** Where it is given, no other is offered. */
  kind?: RulingKind
}

const EFFECTS: Record<RulingKind, string> = {
  penalty: 'The points come off its total in this stage.',
  bonus: 'The points are added to its total in this stage.',
  tie: 'It ranks ahead of those that share its rank.',
  disqualification: 'It goes to the foot of the table, gets no more rooms and no refund, and cannot advance or win.',
}

const kindOf = (text?: string) => RULING_KINDS.find((kind) => kind === text) ?? 'penalty'

export function RulingButton({
  stageId,
  teams,
  kind,
  ...button
}: Props & Omit<DialogButtonProps, 'title' | 'label'> & { label: string }) {
  return (
    <DialogButton {...button} title={button.label}>
      {(close) => <RulingForm stageId={stageId} teams={teams} kind={kind} close={close} />}
    </DialogButton>
  )
}

export function RulingForm({ stageId: id, teams, kind, close }: Props & { close: () => void }) {
  const [attempt, question] = useCorrection()
  const options = teams.map(({ entryId: value, name: label }) => ({ value, label }))
  return (
    <>
      <Form
        schema={rulingInput}
        defaults={{ kind: kind ?? 'penalty', entryId: teams.length === 1 ? (teams[0]?.entryId ?? '') : '' }}
        check={({ entryId }): Record<string, string> => (entryId ? {} : { entryId: 'Pick the team' })}
        prepare={({ points, ...values }) => ({
          ...values,
          points: hasPoints(kindOf(values.kind)) ? asNumber(points) : undefined,
        })}
        submit={kind === 'disqualification' ? 'Disqualify' : 'Save the ruling'}
        onSubmit={async (body) => {
          const saved = await attempt((confirm) =>
            change('POST /stages/:id/rulings', { params: { id }, body: { ...body, confirm } }),
          )
          if (!saved) return
          toast.success('Ruling saved')
          close()
        }}
      >
        {!(kind && teams.length === 1) && (
          <SelectField
            name="entryId"
            label={kind === 'tie' ? 'Who wins the tie?' : 'Team'}
            options={[{ value: '', label: 'Pick one' }, ...options]}
          />
        )}
        <RulingKindFields fixed={Boolean(kind)} />
        <TextField name="reason" label="Reason" hint="Everyone sees it. You can revoke the ruling under the table." />
      </Form>
      {question}
    </>
  )
}

function RulingKindFields({ fixed }: { fixed: boolean }) {
  const kind = kindOf(useValue('kind'))
  return (
    <>
      {fixed ? (
        <p className="text-muted text-sm">{EFFECTS[kind]}</p>
      ) : (
        <SelectField
          name="kind"
          label="Ruling"
          hint={EFFECTS[kind]}
          options={RULING_KINDS.map((value) => ({ value, label: RULING_NAMES[value] }))}
        />
      )}
      {hasPoints(kind) && <NumberField name="points" label="Points" />}
    </>
  )
}

export function RevokeRuling({ ruling: { _id: id } }: { ruling: Ruling }) {
  const [attempt, question] = useCorrection()
  const revoke = () =>
    attempt((confirm) => change('POST /rulings/:id/revocation', { params: { id }, body: { confirm } }))
  return (
    <>
      <Button onClick={revoke}>Revoke</Button>
      {question}
    </>
  )
}
