import { useQuery } from '@tanstack/react-query'
import { CircleAlert, CircleHelp, Info } from 'lucide-react'
import { useId, useState } from 'react'
import { ApiError, api } from '#app/api.ts'
import { change } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import type { TeamSheetOptions } from '#contract/entry-imports.ts'
import { Button } from '#ui/button.tsx'
import { Stat } from '#ui/card.tsx'
import { Dialog } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { Picker } from '#ui/select.tsx'
import { Loaded, Notice } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { SheetColumns } from './sheet-columns.tsx'
import { type SheetTeam, SheetTeams } from './sheet-teams.tsx'

type Preview = Wire<'POST /tournaments/:id/entries-sheet-preview'>
type Choices = Omit<TeamSheetOptions, 'entersAt'>

export interface SheetDialogProps {
  id: string
  file: File
  entersAt: number
  onClose: (saved: boolean) => void
}

const NO_CHOICES: Choices = { leaveOut: [], bringBack: [] }

export default function SheetDialog({ id, file, entersAt, onClose }: SheetDialogProps) {
  const [choices, setChoices] = useState(NO_CHOICES)
  const input = { params: { id }, file, options: { ...choices, entersAt } }
  // Each reading uploads the file, so it is not repeated by the clock or by a change of focus.
  const query = useQuery({
    queryKey: ['team sheet', useId(), choices],
    queryFn: ({ signal }) => api('POST /tournaments/:id/entries-sheet-preview', { ...input, signal }),
    placeholderData: (earlier) => earlier,
    staleTime: 'static',
    gcTime: 0,
  })

  async function save(preview: Preview): Promise<void> {
    const { columns, tab } = preview
    const options = { ...input.options, columns: columns.map(({ kind }) => kind), tab: tab ?? undefined }
    const added = await change('POST /tournaments/:id/entries-sheet', { ...input, options }).catch((error) => {
      void query.refetch()
      throw error
    })
    toast.success(savedMessage(added.length, teamsToFill(preview).length))
    onClose(true)
  }

  if (!query.data && query.error instanceof ApiError && query.error.code === 'invalid_sheet') {
    return (
      <Dialog title={t('Teams from a sheet')} onClose={() => onClose(false)}>
        <p className="-mt-3 text-muted text-sm">{t('{file} cannot be read.', { file: file.name })}</p>
        <Notice tone="live" icon={CircleAlert}>
          {query.error.message}
        </Notice>
        <Button onClick={() => onClose(false)}>{t('Go back')}</Button>
      </Dialog>
    )
  }

  return (
    <Dialog wide title={t('Teams from a sheet')} onClose={() => onClose(false)}>
      <p className="-mt-3 text-muted text-sm">
        {t('{file}. Nothing is saved until you add the teams.', { file: file.name })}
      </p>
      <Loaded query={query}>
        {(preview) => (
          <>
            <SheetPreview preview={preview} choices={choices} onChoose={setChoices} />
            <div className="stack sticky -bottom-6 -mb-6 border-line border-t bg-card py-3">
              <Button
                variant="primary"
                busy={query.isFetching}
                whyNot={whyNotSave(preview)}
                onClick={() => save(preview)}
              >
                {saveLabel(teamsThatAre(preview, 'new').length, teamsToFill(preview).length)}
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </Dialog>
  )
}

const teamsThatAre = ({ teams }: Preview, wanted: SheetTeam['outcome']) =>
  teams.filter(({ outcome }) => outcome === wanted)

const teamsToFill = ({ teams }: Preview) => teams.filter(({ fills }) => fills.length > 0)

function saveLabel(adding: number, filling: number): string {
  if (filling === 0) return t('Add {count, plural, one {# team} other {# teams}}', { count: adding })
  return adding === 0
    ? t('Fill in {count, plural, one {# team} other {# teams}}', { count: filling })
    : t('Add {adding, plural, one {# team} other {# teams}} and fill in {filling}', { adding, filling })
}

function savedMessage(added: number, filled: number): string {
  if (filled === 0)
    return added > 0
      ? t('{count, plural, one {# team} other {# teams}} added', { count: added })
      : t('All of these teams are in already')
  return added === 0
    ? t('{count, plural, one {# team} other {# teams}} filled in', { count: filled })
    : t('{added, plural, one {# team} other {# teams}} added, and {filled} filled in', { added, filled })
}

function whyNotSave(preview: Preview): string | undefined {
  const adding = teamsThatAre(preview, 'new').length
  if (preview.faults.length > 0) return preview.faults[0]
  if (teamsThatAre(preview, 'bad').length > 0) return t('Mend the bad rows in the sheet, or leave them out')
  if (adding > preview.slotsLeft) return t('There are more teams than free slots')
  if (adding + teamsToFill(preview).length === 0) return t('This sheet has no new team')
}

function SheetPreview(props: { preview: Preview; choices: Choices; onChoose: (choices: Choices) => void }) {
  const { preview, choices, onChoose } = props
  const { tabs, tab, columns, faults, doubts, notes, slotsLeft, game } = preview
  const added = teamsThatAre(preview, 'new')
  const bad = teamsThatAre(preview, 'bad')
  const entered = teamsThatAre(preview, 'entered')
  const surplus = added.slice(slotsLeft)
  const addRows = (list: 'leaveOut' | 'bringBack', teams: SheetTeam[]) =>
    onChoose({ ...choices, [list]: [...new Set([...choices[list], ...teams.map(({ row }) => row)])] })
  const leaveOut = { label: t('Leave out'), run: (team: SheetTeam) => addRows('leaveOut', [team]) }
  const bringBack = { label: t('Add again'), run: (team: SheetTeam) => addRows('bringBack', [team]) }
  const putBack = {
    label: t('Put back'),
    run: (team: SheetTeam) => onChoose({ ...choices, leaveOut: choices.leaveOut.filter((row) => row !== team.row) }),
  }
  const hasNotes = (team: SheetTeam) => team.notes.length > 0
  // Where no row can be read, the columns are the likely cause.
  const isAllBad = bad.length > 0 && added.length + entered.length === 0

  return (
    <>
      {tabs.length > 1 && (
        <Picker
          label={t('Tab')}
          value={choices.tab ?? tab ?? ''}
          options={tabs}
          onPick={(tab) => onChoose({ ...NO_CHOICES, tab })}
        />
      )}
      <dl className="grid grid-cols-3 gap-3" aria-live="polite">
        <Stat label={t('New##teams')}>{added.length.toLocaleString('en-IN')}</Stat>
        <Stat label={t('Already in')}>{entered.length.toLocaleString('en-IN')}</Stat>
        <Stat label={t('Bad rows')} tone={bad.length > 0 ? 'text-live' : undefined}>
          {bad.length.toLocaleString('en-IN')}
        </Stat>
      </dl>
      {faults.length > 1 && (
        <Notice tone="live" icon={CircleAlert}>
          {faults.join('\n')}
        </Notice>
      )}
      {doubts.map((doubt) => (
        <Notice key={doubt} icon={CircleHelp}>
          {doubt}
        </Notice>
      ))}
      {notes.map((note) => (
        <Notice key={note} icon={Info}>
          {note}
        </Notice>
      ))}
      {bad.length > 0 && (
        <div className="stack gap-2">
          <SheetTeams game={game} teams={bad} atFirst={3} action={leaveOut} bringBack={bringBack} />
          <Button onClick={() => addRows('leaveOut', bad)}>
            {t('Leave out {count, plural, one {# bad row} other {# bad rows}}', { count: bad.length })}
          </Button>
        </div>
      )}
      {surplus.length > 0 && (
        <div className="stack gap-2">
          <Notice tone="live" icon={CircleAlert}>
            {t('Free slots: {count, number}. Give the tournament more, or leave out the teams that came last.', {
              count: slotsLeft,
            })}
          </Notice>
          {slotsLeft > 0 && (
            <Button onClick={() => addRows('leaveOut', surplus)}>
              {t('Leave out the last {count, plural, one {# team} other {# teams}}', { count: surplus.length })}
            </Button>
          )}
        </div>
      )}
      <div className="divide-y divide-line">
        <SheetColumns
          game={game}
          key={tab}
          columns={columns}
          picked={choices.columns}
          needsLook={faults.length + doubts.length > 0 || isAllBad}
          onPick={(kinds) => onChoose({ ...choices, columns: kinds })}
        />
        <SheetTeams
          game={game}
          isOpen
          title={t('New, with a note')}
          teams={added.filter(hasNotes)}
          atFirst={3}
          action={leaveOut}
        />
        <SheetTeams
          game={game}
          isOpen
          title={t('New teams')}
          teams={added.filter((team) => !hasNotes(team))}
          atFirst={3}
          action={leaveOut}
        />
        <SheetTeams
          game={game}
          isOpen
          title={t('To fill in')}
          teams={teamsToFill(preview)}
          atFirst={3}
          action={leaveOut}
        >
          {t('These are in already, and get what they lack. Nothing that is saved is replaced.')}
        </SheetTeams>
        <SheetTeams game={game} title={t('Answered twice')} teams={teamsThatAre(preview, 'repeat')} />
        <SheetTeams game={game} title={t('In, but changed in the sheet')} teams={entered.filter(hasNotes)}>
          {t("What is saved stays as it is. Change a line-up from the team's menu.")}
        </SheetTeams>
        <SheetTeams
          game={game}
          title={t('Rejected or withdrawn')}
          teams={teamsThatAre(preview, 'gone')}
          action={bringBack}
        />
        <SheetTeams game={game} title={t('Left out')} teams={teamsThatAre(preview, 'leftOut')} action={putBack} />
        <SheetTeams game={game} title={t('Already in')} teams={entered} />
      </div>
    </>
  )
}
