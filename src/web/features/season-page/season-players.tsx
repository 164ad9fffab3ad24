import { Crosshair } from 'lucide-react'
import { useCall } from '#app/queries.ts'
import { t } from '#ui/language.tsx'
import { type RankedColumn, RankedName, RankedTable } from '#ui/ranked-table.tsx'
import { Empty, Loaded, Skeleton } from '#ui/states.tsx'

const COLUMNS: RankedColumn<{ events: number; kills: number }>[] = [
  { key: 'events', short: t('Events'), label: t('Events'), of: (row) => row.events },
  { key: 'kills', short: t('Kills'), label: t('Kills'), of: (row) => row.kills, isMain: true },
]

export default function SeasonPlayers({ id }: { id: string }) {
  const query = useCall('GET /seasons/:id/players', { params: { id } })
  return (
    <Loaded query={query} skeleton={<Skeleton rows={8} className="h-11" />}>
      {(players) =>
        players.length === 0 ? (
          <Empty
            icon={Crosshair}
            title={t('No kills by player')}
            text={t("Players appear here when a finished event's results give each player's kills.")}
          />
        ) : (
          <RankedTable
            caption={t('Most kills · {count, plural, one {# player} other {# players}}', { count: players.length })}
            nameHeading={t('Player')}
            rows={players.map((player, index) => ({ ...player, entryId: String(index), logoUrl: null }))}
            columns={COLUMNS}
            nameOf={(row) => (
              <RankedName entry={row} mode="solo">
                {row.team !== row.name && <bdi className="w-full font-normal text-muted text-xs">{row.team}</bdi>}
              </RankedName>
            )}
          />
        )
      }
    </Loaded>
  )
}
