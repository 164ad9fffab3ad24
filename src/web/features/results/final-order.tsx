import { usePages } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { Badge } from '#ui/badge.tsx'
import { t } from '#ui/language.tsx'
import { type RankedColumn, RankedName, RankedTable } from '#ui/ranked-table.tsx'
import { Loaded, ShowMore, Skeleton } from '#ui/states.tsx'
import type { Tournament } from '../tournaments/tournament.ts'

type Placement = Wire<'GET /tournaments/:id/placements'>['rows'][number]

const REACHED: RankedColumn<Placement> = {
  key: 'stage',
  short: t('Reached'),
  label: t('Last Stage Reached'),
  of: ({ stage }) => <span className="ml-auto block max-w-32 truncate lg:max-w-80">{stage}</span>,
}

/** A finished tournament's one order, over all its stages. */
export default function FinalOrder({ tournament, ownEntryId }: { tournament: Tournament; ownEntryId?: string }) {
  const query = usePages('GET /tournaments/:id/placements', { params: { id: tournament._id } })
  return (
    <Loaded query={query} skeleton={<Skeleton rows={8} className="h-11" />}>
      {(pages) => (
        <>
          <RankedTable
            caption={t('Final order')}
            nameHeading={tournament.mode === 'solo' ? t('Player') : t('Team Name')}
            rows={pages.flatMap((page) => page.rows)}
            columns={[REACHED]}
            isOwn={(row) => row.entryId === ownEntryId}
            nameOf={(row) => (
              <RankedName entry={row} mode={tournament.mode}>
                {row.entryId === ownEntryId && <Badge tone="accent">{t('You')}</Badge>}
                {row.disqualified && <Badge tone="live">{t('Disqualified')}</Badge>}
                {!row.played && !row.disqualified && <Badge>{t('Did not play')}</Badge>}
              </RankedName>
            )}
          />
          <ShowMore query={query} />
          <p className="text-muted text-sm">
            {t('The order goes by the stage reached, and then by the rank in that stage.')}
          </p>
        </>
      )}
    </Loaded>
  )
}
