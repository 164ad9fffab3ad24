import { Shuffle } from 'lucide-react'
import { useState } from 'react'
import { z } from 'zod'
import { fault } from '#contract/faults.ts'
import { refusalMessage } from '#contract/refusals.ts'
import { MOST_SHEET_BYTES } from '#rules/sheets/limits.ts'
import { Card } from '#ui/card.tsx'
import { TextArea } from '#ui/form/fields.tsx'
import { Form } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
import { SheetButton } from '#ui/sheet-button.tsx'
import { Empty } from '#ui/states.tsx'
import { toast } from '#ui/toast.tsx'
import { GroupPickers, PICKERS_ROW } from '../matches/group-picker.tsx'
import { useReachedGroups } from '../matches/reached-groups.ts'
import { StaffFrame } from '../tournaments/staff-frame.tsx'
import type { Tournament } from '../tournaments/tournament.ts'
import { SheetPreview } from './sheet-preview.tsx'

const pasted = z.object({ text: z.string().regex(/\S/, fault('Paste the results, or choose a file')) })

export function ImportPage() {
  return (
    <StaffFrame title={t('Import a sheet')} narrow>
      {(tournament) => <Import tournament={tournament} />}
    </StaffFrame>
  )
}

function Import({ tournament }: { tournament: Tournament }) {
  const selection = useReachedGroups(tournament)
  const { stage, groupId } = selection
  const [sheet, setSheet] = useState<{ files: File[]; at: number }>()
  function chooseSheet(files: File[]): void {
    const bytes = files.reduce((sum, { size }) => sum + size, 0)
    if (bytes > MOST_SHEET_BYTES) toast.error(say(refusalMessage('too_large', { limit: '5 MB' })))
    else setSheet({ files, at: Date.now() })
  }
  if (!stage) return <Empty icon={Shuffle} title={t('No groups yet')} text={t('Draw the groups first.')} />
  return (
    <>
      <Card className="stack gap-4">
        <div className={PICKERS_ROW}>
          <GroupPickers selection={selection} groupId={groupId} all />
        </div>
        <SheetButton multiple onChoose={(...files) => chooseSheet(files)}>
          {t('Choose files')}
        </SheetButton>
        <Form
          schema={pasted}
          draft={`sheet ${tournament._id}`}
          variant="secondary"
          submit={t('Read the text')}
          onSubmit={async ({ text }) => chooseSheet([new File([text], t('The pasted text'))])}
        >
          <TextArea
            name="text"
            label={t('Or paste from a sheet or a chat')}
            rows={4}
            placeholder={t('Match 1\n1. Thar Vipers - 12 kills\n2. Chai Clutch - 7 kills')}
            hint={t(
              'Excel, CSV, text or Free Fire observer logs, up to 5 MB in all. Nothing is saved until you have seen the preview.',
            )}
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
