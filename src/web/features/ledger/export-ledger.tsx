import { Download } from 'lucide-react'
import { request } from '#app/api.ts'
import { Button } from '#ui/button.tsx'
import { t } from '#ui/language.tsx'
import { download } from '#ui/share.tsx'
import type { ListedTournament } from '../tournaments/tournament.ts'

/** Of the whole site, without a tournament. */
export function ExportLedger({ tournament }: { tournament?: Pick<ListedTournament, '_id' | 'slug'> }) {
  async function save(): Promise<void> {
    const answer = await request('GET /ledger.csv', { query: { tournamentId: tournament?._id } })
    download(new File([await answer.blob()], `${tournament?.slug ?? 'assemble'}-ledger.csv`, { type: 'text/csv' }))
  }
  return (
    <Button icon={Download} onClick={save}>
      {tournament ? t('Export CSV') : t('Export the ledger')}
    </Button>
  )
}
