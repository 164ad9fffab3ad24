import { usePages } from '#app/queries.ts'
import { t } from '#ui/language.tsx'
import { Log } from '#ui/log.tsx'

export function ChangeLog({ id, tournamentId }: { id: string; tournamentId?: string }) {
  const query = usePages('GET /organizations/:id/changes', {
    params: { id },
    query: { tournamentId, limit: tournamentId ? 5 : 30 },
  })
  return <Log query={query} whenEmpty={t('Whatever the staff change is written here.')} />
}
