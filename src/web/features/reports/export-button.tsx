import { Download } from 'lucide-react'
import { request } from '#app/api.ts'
import { Button } from '#ui/button.tsx'
import { DialogButton } from '#ui/dialog.tsx'
import { t } from '#ui/language.tsx'
import { download } from '#ui/share.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

const FORMATS = [
  ['xlsx', 'Excel'],
  ['csv', 'CSV'],
] as const
const LISTS = {
  entries: t('Entries'),
  standings: t('Standings'),
  results: t('Results'),
  passes: t('Passes'),
  prizes: t('Prizes'),
}

export function ExportButton({
  tournament,
  lists,
  stageId,
}: {
  tournament: Tournament
  lists: (keyof typeof LISTS)[]
  stageId?: string
}) {
  async function save(list: keyof typeof LISTS, format: string): Promise<void> {
    const id = tournament._id
    const answer = await (list === 'prizes'
      ? request('GET /tournaments/:id/exports/prizes', { params: { id }, query: { format } })
      : request('GET /tournaments/:id/exports/:list', { params: { id, list }, query: { format, stageId } }))
    download(
      new File([await answer.blob()], `${tournament.slug}-${list}.${format}`, {
        type: answer.headers.get('content-type') ?? '',
      }),
    )
  }
  return (
    <DialogButton icon={Download} label={t('Export')} title={t('Export')}>
      {() => (
        <div className="grid grid-cols-2 gap-3">
          {lists.flatMap((list) =>
            FORMATS.map(([format, name]) => (
              <Button key={list + format} onClick={() => save(list, format)}>
                {LISTS[list]}, {name}
              </Button>
            )),
          )}
        </div>
      )}
    </DialogButton>
  )
}
