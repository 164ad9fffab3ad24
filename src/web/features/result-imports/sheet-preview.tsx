import { useQuery } from '@tanstack/react-query'
import { CircleAlert, Scale } from 'lucide-react'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { ApiError, api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import type { NamedColumns, TableStart } from '#rules/sheets/column-names.ts'
import { atMost } from '#rules/sheets/limits.ts'
import { titleOf } from '#rules/sheets/match-title.ts'
import { Button } from '#ui/button.tsx'
import { Card, Facts, FormSection } from '#ui/card.tsx'
import { ColumnPicker } from '#ui/column-picker.tsx'
import { useQuestion } from '#ui/dialog.tsx'
import { Fold } from '#ui/fold.tsx'
import { say, t } from '#ui/language.tsx'
import { Lines, PassedOver } from '#ui/sheet-remarks.tsx'
import { Notice, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { useCorrection } from '../results/use-correction.ts'
import type { Tournament } from '../tournaments/tournament.ts'
import { SheetTargets } from './sheet-targets.tsx'
import { UnknownTeams } from './unknown-teams.tsx'

type Preview = Wire<'POST /stages/:id/sheet-preview'>
type Picks = Record<string, string>

const MOST_ASKED = 10

interface SheetProps {
  tournament: Tournament
  stageId: string
  groupId?: string
  files: File[]
  at: number
}

function whyNotSave({ faults }: Preview, changedMatches: number): string | undefined {
  if (faults.length > 0) return t('Mend what is listed above first')
  if (changedMatches === 0) return t('All of these are saved already')
}

export function SheetPreview({ tournament, stageId, groupId, files, at }: SheetProps) {
  const [teams, setTeams] = useState<Picks>({})
  const [matches, setMatches] = useState<Picks>({})
  const [named, setNamed] = useState<{ table: TableStart; columns: NamedColumns }>()
  const navigate = useNavigate()
  const [attempt, correctionQuestion] = useCorrection()
  const [ask, doubtsQuestion] = useQuestion()
  const input = { params: { id: stageId }, file: files, options: { groupId, teams, matches, columns: named?.columns } }
  // Each reading uploads the files, so it is not repeated by the clock or by a change of focus.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['sheet', at, input.params, input.options],
    queryFn: () => api('POST /stages/:id/sheet-preview', input),
    placeholderData: (earlier) => earlier,
    staleTime: 'static',
  })

  /** Other columns make other teams and matches, so what was picked for those no longer holds. */
  function pickColumns(table: TableStart, columns: NamedColumns): void {
    setNamed({ table, columns })
    setTeams({})
    setMatches({})
  }

  function pickTeam(key: string, entryId: string): void {
    const picks = { ...teams, [key]: entryId }
    if (!entryId) delete picks[key]
    setTeams(picks)
  }

  async function save({ fingerprint }: Preview, warnings: string[]): Promise<void> {
    if (warnings.length > 0) {
      const consequence = <Lines lines={atMost(warnings, MOST_ASKED).map(say)} />
      const isMeant = await ask({ title: t('Are these results right?'), consequence, confirm: t('Save anyway') })
      if (!isMeant) return
    }
    const send = (confirm?: true) =>
      change('POST /stages/:id/sheet', { ...input, options: { ...input.options, fingerprint, confirm } }).then(
        toast.answer,
      )
    const saved = await attempt(send).catch(async (error) => {
      await refetch()
      throw error
    })
    if (!saved) return
    const group = groupId ? `&group=${groupId}` : ''
    await navigate(`/organize/${tournament._id}?tab=standings&round=${stageId}${group}`, { replace: true })
  }

  const table = named?.table ?? (error instanceof ApiError ? error.table : data?.table)
  const columnPicker = table && (
    <Card className={table.isKnown ? 'py-1!' : undefined}>
      <ColumnPicker table={table} columns={named?.columns} onPick={(columns) => pickColumns(table, columns)} />
    </Card>
  )
  if (error || !data) {
    return (
      <>
        {columnPicker}
        {error ? <Refused message={error.message} retry={refetch} /> : <Skeleton />}
      </>
    )
  }

  const changed = data.matches.filter(({ effect }) => effect === 'posts' || effect === 'corrects')
  const warnings = changed.flatMap((match) =>
    match.warnings.map((warning) => t('{match}. {remark}', { match: titleOf(match), remark: warning })),
  )
  const source =
    files.length === 1 && files[0]
      ? files[0].name
      : t('{count, plural, one {# file} other {# files}}', { count: files.length })

  return (
    <>
      {columnPicker}
      {data.teams.length > 0 && (
        <UnknownTeams
          tournament={tournament}
          stageId={stageId}
          groupId={groupId}
          teams={data.teams}
          onPick={pickTeam}
        />
      )}
      <FormSection
        title={t('{source}: {count, plural, one {# match} other {# matches}}', { source, count: data.matches.length })}
      >
        <SheetTargets
          matches={data.matches}
          picked={matches}
          onPick={(index, id) => setMatches({ ...matches, [index]: id })}
        />
        <PassedOver lines={data.passedOver} />
        <Fold title={t("The sheet's table, by our scoring")}>
          <Facts
            facts={Object.fromEntries(
              data.rows.map(({ rank, name, total }) => [`#${rank} ${name.slice(0, 28)}`, String(total)]),
            )}
          />
        </Fold>
      </FormSection>
      <Differences differences={data.differences} />
      {data.faults.length > 0 && (
        <Notice tone="live" icon={CircleAlert}>
          {data.faults.join('\n')}
        </Notice>
      )}
      <Button
        variant="primary"
        busy={isFetching}
        whyNot={whyNotSave(data, changed.length)}
        onClick={() => save(data, warnings)}
      >
        {t('Save {count, plural, one {# result} other {# results}}', { count: changed.length })}
      </Button>
      {doubtsQuestion}
      {correctionQuestion}
    </>
  )
}

function Refused({ message, retry }: { message: string; retry: () => unknown }) {
  return (
    <>
      <Notice tone="live" icon={CircleAlert}>
        {message}
      </Notice>
      <Button onClick={retry}>{t('Read it again')}</Button>
    </>
  )
}

function Differences({ differences }: Pick<Preview, 'differences'>) {
  if (differences.length === 0) return null
  return (
    <Notice icon={Scale}>
      <strong className="font-semibold">{t("The sheet's totals differ from ours. Ours will count.")}</strong>
      {differences.slice(0, 100).map(({ name, stated, computed }) => (
        <p key={name}>
          {t('{team}: the sheet says {stated}, and we get {computed}.', { team: name, stated, computed })}
        </p>
      ))}
    </Notice>
  )
}
