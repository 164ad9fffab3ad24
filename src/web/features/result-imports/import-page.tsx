import { useQuery } from '@tanstack/react-query'
import { CircleAlert, Scale, Shuffle } from 'lucide-react'
import { useState } from 'react'
import { useNavigate } from 'react-router'
import { z } from 'zod'
import { api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import { counted } from '#rules/words.ts'
import { Button } from '#ui/button.tsx'
import { Card, Facts, FormSection } from '#ui/card.tsx'
import { Fold } from '#ui/fold.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { SheetButton } from '#ui/sheet-button.tsx'
import { Empty, Notice, Skeleton } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { GroupPickers, useReachedGroups } from '../matches/group-picker.tsx'
import { useCorrection } from '../results/use-correction.ts'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { SheetTargets } from './sheet-targets.tsx'
import { UnknownTeams } from './unknown-teams.tsx'

type Preview = Wire<'POST /stages/:id/sheet-preview'>
type Picks = Record<string, string>

const pasted = z.object({ text: z.string().regex(/\S/, 'Paste the results, or choose a file') })

export function ImportPage() {
  return (
    <StaffFrame title="Import a sheet" narrow>
      {(tournament) => <Import tournament={tournament} />}
    </StaffFrame>
  )
}

function Import({ tournament }: { tournament: Tournament }) {
  const selection = useReachedGroups(tournament)
  const { stage, groupId } = selection
  const [sheet, setSheet] = useState<{ file: File; at: number }>()
  function chooseSheet(file: File): void {
    if (file.size > MOST_SHEET_BYTES) toast.error(refusalMessage('too_large', { limit: '5 MB' }))
    else setSheet({ file, at: Date.now() })
  }
  if (!stage) return <Empty icon={Shuffle} title="No groups yet" text="Draw the groups first." />
  return (
    <>
      <Card className="stack gap-4">
        <div className="grid grid-cols-2 gap-2">
          <GroupPickers selection={selection} groupId={groupId} all />
        </div>
        <SheetButton onChoose={chooseSheet}>Choose a file</SheetButton>
        <Form
          schema={pasted}
          draft={`sheet ${tournament._id}`}
          variant="secondary"
          submit="Read the text"
          onSubmit={async ({ text }) => chooseSheet(new File([text], 'The pasted text'))}
        >
          <TextArea
            name="text"
            label="Or paste from a sheet or a chat"
            rows={4}
            placeholder={'Match 1\n1. Thar Vipers - 12 kills\n2. Chai Clutch - 7 kills'}
            hint="Excel, CSV or text, up to 5 MB. Nothing is saved until you have seen the preview."
          />
        </Form>
      </Card>
      {sheet && (
        <SheetPreview
          key={[sheet.at, stage._id, groupId].join()}
          tournament={tournament}
          groupId={groupId}
          {...sheet}
          stageId={stage._id}
        />
      )}
    </>
  )
}

interface SheetProps {
  tournament: Tournament
  stageId: string
  groupId?: string
  file: File
  at: number
}

function whyNotSave({ faults }: Preview, changedMatches: number): string | undefined {
  if (faults.length > 0) return 'Mend what is listed above first'
  if (changedMatches === 0) return 'All of these are saved already'
}

function SheetPreview({ tournament, stageId, groupId, file, at }: SheetProps) {
  const [teams, setTeams] = useState<Picks>({})
  const [matches, setMatches] = useState<Picks>({})
  const navigate = useNavigate()
  const [attempt, question] = useCorrection()
  const input = { params: { id: stageId }, file, options: { groupId, teams, matches } }
  // Each reading uploads the file, so it is not repeated by the clock or by a change of focus.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['sheet', at, input.params, input.options],
    queryFn: () => api('POST /stages/:id/sheet-preview', input),
    placeholderData: (earlier) => earlier,
    staleTime: 'static',
  })
  if (error)
    return (
      <>
        <Notice tone="live" icon={CircleAlert}>
          {error.message}
        </Notice>
        <Button onClick={refetch}>Read it again</Button>
      </>
    )
  if (!data) return <Skeleton />

  async function save({ fingerprint }: Preview): Promise<void> {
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

  function pickTeam(key: string, entryId: string): void {
    const picks = { ...teams, [key]: entryId }
    if (!entryId) delete picks[key]
    setTeams(picks)
  }

  const changed = data.matches.filter(({ effect }) => effect === 'posts' || effect === 'corrects').length

  return (
    <>
      {data.teams.length > 0 && (
        <UnknownTeams
          tournament={tournament}
          stageId={stageId}
          groupId={groupId}
          teams={data.teams}
          onPick={pickTeam}
        />
      )}
      <FormSection title={`${file.name}: ${counted(data.matches.length, 'match', 'matches')}`}>
        <SheetTargets
          matches={data.matches}
          picked={matches}
          onPick={(index, id) => setMatches({ ...matches, [index]: id })}
        />
        <Fold title="The sheet's table, by our scoring">
          <Facts
            facts={Object.fromEntries(
              data.rows.map(({ rank, name, total }) => [`#${rank} ${name.slice(0, 28)}`, String(total)]),
            )}
          />
        </Fold>
      </FormSection>
      {data.differences.length > 0 && (
        <Notice icon={Scale}>
          <strong className="font-semibold">The sheet's totals differ from ours. Ours will count.</strong>
          {data.differences.slice(0, 100).map(({ name, stated, computed }) => (
            <p key={name}>
              {name}: the sheet says {stated}, and we get {computed}.
            </p>
          ))}
        </Notice>
      )}
      {data.faults.length > 0 && (
        <Notice tone="live" icon={CircleAlert}>
          {data.faults.join('\n')}
        </Notice>
      )}
      <Button variant="primary" busy={isFetching} whyNot={whyNotSave(data, changed)} onClick={() => save(data)}>
        Save {counted(changed, 'result')}
      </Button>
      {question}
    </>
  )
}
