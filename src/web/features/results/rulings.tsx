import { keepPreviousData, useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { callQuery, change } from '#app/queries.ts'
import { hasPoints, RULING_KINDS, type RulingKind, rulingInput } from '#contract/rulings.ts'
import { type FormatName, isElimination, isHeadToHead } from '#rules/formats/names.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton, type DialogButtonProps } from '#ui/dialog.tsx'
import { NumberField, SelectField, TextField } from '#ui/form/fields.tsx'
import { Form, useValue, type Values } from '#ui/form/form.tsx'
import { asNumber } from '#ui/form/values.ts'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Loaded, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { RULING_NAMES, type Ruling } from './stage-record.tsx'
import { useCorrection } from './use-correction.ts'

interface Props {
  stageId: string
  teams: { entryId: string; name: string }[]
  /** Where it is given, no other is offered. */
  kind?: RulingKind
  /** The stage's, where there is a choice of ruling. */
  format?: FormatName
}

const EFFECTS: Record<RulingKind, string> = {
  penalty: t('The points come off its total in this stage.'),
  bonus: t('The points are added to its total in this stage.'),
  tie: t('It ranks ahead of those that share its rank.'),
  disqualification: t('It goes to the foot of the table, gets no more rooms and no refund, and cannot advance or win.'),
}

const EFFECTS_ON_DUELS: Record<RulingKind, string> = {
  penalty: t('It ranks as if it had won that many duels fewer.'),
  bonus: t('It ranks as if it had won that many duels more.'),
  tie: EFFECTS.tie,
  disqualification: t('It forfeits its duels from now on, goes to the foot of the table, and gets no refund.'),
}

const kindsIn = (format?: FormatName) => RULING_KINDS.filter((kind) => !hasPoints(kind) || !isElimination({ format }))
const kindOf = (text?: string) => RULING_KINDS.find((kind) => kind === text) ?? 'penalty'

export function RulingButton({
  stageId,
  teams,
  kind,
  format,
  ...button
}: Props & Omit<DialogButtonProps, 'title' | 'label'> & { label: string; title?: string }) {
  return (
    <DialogButton title={button.label} {...button}>
      {(close) => <RulingForm stageId={stageId} teams={teams} kind={kind} format={format} close={close} />}
    </DialogButton>
  )
}

/** For any team of a stage. It starts with the teams that are on screen, and a search finds the others. */
export function StageRulingForm({
  tournamentId: id,
  stageId,
  teams,
  format,
  close,
}: Omit<Props, 'kind'> & { tournamentId: string; close: () => void }) {
  const [search, setSearch] = useState('')
  const query = useQuery({
    ...callQuery('GET /tournaments/:id/standings', { params: { id }, query: { stageId, search: search || undefined } }),
    placeholderData: keepPreviousData,
  })
  return (
    <Loaded query={query} skeleton={<Skeleton rows={3} />}>
      {({ rows, total }) => {
        const listed = search || teams.length === 0 ? rows : teams
        const needsSearch = Boolean(search) || query.isPlaceholderData || total > listed.length
        return (
          <>
            {needsSearch && (
              <div className="stack gap-1.5">
                <SearchBox label={t('Search for the team')} value={search} onSearch={setSearch} />
                <p aria-live="polite" className="text-muted text-sm">
                  {describeList(listed.length, total)}
                </p>
              </div>
            )}
            <RulingForm stageId={stageId} teams={listed} format={format} close={close} />
          </>
        )
      }}
    </Loaded>
  )
}

function describeList(listed: number, total: number): string {
  if (total === 0) return t('Nobody in this round has that name.')
  if (listed < total)
    return t('The list has {count} of {total, plural, one {# team} other {# teams}}. Search to find another.', {
      count: listed,
      total,
    })
  return t('{count, plural, one {# team} other {# teams}} found.', { count: total })
}

export function RulingForm({ stageId: id, teams, kind, format, close }: Props & { close: () => void }) {
  const [attempt, question] = useCorrection()
  const options = teams.map(({ entryId: value, name: label }) => ({ value, label }))
  // A search can take the team that was picked off the list.
  const isListed = (entryId?: string) => options.some(({ value }) => value === entryId)
  return (
    <>
      <Form
        schema={rulingInput}
        defaults={{
          kind: kind ?? kindsIn(format)[0] ?? '',
          entryId: teams.length === 1 ? (teams[0]?.entryId ?? '') : '',
        }}
        check={({ entryId }): Values => (isListed(entryId) ? {} : { entryId: t('Pick the team') })}
        prepare={({ points, ...values }) => ({
          ...values,
          points: hasPoints(kindOf(values.kind)) ? asNumber(points) : undefined,
        })}
        submit={kind === 'disqualification' ? t('Disqualify') : t('Save the ruling')}
        onSubmit={async (body) => {
          const saved = await attempt((confirm) =>
            change('POST /stages/:id/rulings', { params: { id }, body: { ...body, confirm } }),
          )
          if (!saved) return
          toast.success(t('Ruling saved'))
          close()
        }}
      >
        {!(kind && teams.length === 1) && (
          <SelectField
            name="entryId"
            label={kind === 'tie' ? t('Who wins the tie?') : t('Team')}
            options={[{ value: '', label: t('Pick one') }, ...options]}
          />
        )}
        <RulingKindFields fixed={Boolean(kind)} format={format} />
        <TextField
          name="reason"
          label={t('Reason')}
          hint={t('Everyone sees it. You can revoke the ruling under the table.')}
        />
      </Form>
      {question}
    </>
  )
}

function RulingKindFields({ fixed, format }: { fixed: boolean; format?: FormatName }) {
  const kind = kindOf(useValue('kind'))
  const hasDuels = isHeadToHead({ format })
  const effect = hasDuels ? EFFECTS_ON_DUELS[kind] : EFFECTS[kind]
  return (
    <>
      {fixed ? (
        <p className="text-muted text-sm">{effect}</p>
      ) : (
        <SelectField
          name="kind"
          label={t('Ruling')}
          hint={effect}
          options={kindsIn(format).map((value) => ({ value, label: RULING_NAMES[value] }))}
        />
      )}
      {hasPoints(kind) && <NumberField name="points" label={hasDuels ? t('Duels') : t('Points')} />}
    </>
  )
}

export function RevokeRuling({ ruling: { _id: id } }: { ruling: Ruling }) {
  const [attempt, question] = useCorrection()
  const revoke = () =>
    attempt((confirm) => change('POST /rulings/:id/revocation', { params: { id }, body: { confirm } }))
  return (
    <>
      <Button onClick={revoke}>{t('Revoke')}</Button>
      {question}
    </>
  )
}
