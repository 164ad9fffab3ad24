import { Check, Plus, SearchX } from 'lucide-react'
import { useState } from 'react'
import { change, useCall, usePages } from '#app/queries.ts'
import { GAMES } from '#rules/games.ts'
import { plainName } from '#rules/names.ts'
import { Button } from '#ui/button.tsx'
import { Row, Rows } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded, ShowMore } from '#ui/states.tsx'
import { Time } from '#ui/time.tsx'
import type { Season } from './season.ts'

const IN_A_PAGE = 20

/** The organization's series and tournaments of the season's game. It stays open, for several to be added. */
export function AddEvents({ season, close }: { season: Season; close: () => void }) {
  const { _id: id, organizationId, game } = season
  const [search, setSearch] = useState('')
  const allSeries = useCall('GET /organizations/:id/scrims', { params: { id: organizationId } }).data ?? []
  const series = allSeries.filter((one) => one.game === game && plainName(one.name).includes(plainName(search)))
  const query = usePages('GET /admin/getTournamentMatches', {
    query: { organizationId, game, kind: 'tournament', search: search || undefined, limit: IN_A_PAGE },
  })
  const countedIds = new Set([...season.tournaments, ...season.scrims].map(({ _id }) => _id))
  return (
    <>
      <SearchBox label={t('Search your events')} value={search} onSearch={setSearch} />
      <Loaded query={query}>
        {(pages) => {
          const tournaments = pages.flatMap((page) => page.matches).filter(({ status }) => status !== 'cancelled')
          if (series.length + tournaments.length === 0) {
            const text = t('This season takes only your own events, in its game: {game}.', { game: GAMES[game].name })
            return <Empty icon={SearchX} title={t('No event to add')} text={text} />
          }
          return (
            <Rows>
              {series.map(({ _id: seriesId, name }) => (
                <Row key={seriesId} title={name} detail={t('Scrims · Each lobby is an event')}>
                  <AddButton
                    name={name}
                    isAdded={countedIds.has(seriesId)}
                    add={() => change('PUT /seasons/:id/scrims/:seriesId', { params: { id, seriesId }, body: {} })}
                  />
                </Row>
              ))}
              {tournaments.map(({ _id: tournamentId, name, startsAt }) => (
                <Row key={tournamentId} title={name} detail={<Time at={startsAt} />}>
                  <AddButton
                    name={name}
                    isAdded={countedIds.has(tournamentId)}
                    add={() =>
                      change('PUT /seasons/:id/tournaments/:tournamentId', { params: { id, tournamentId }, body: {} })
                    }
                  />
                </Row>
              ))}
            </Rows>
          )
        }}
      </Loaded>
      <ShowMore query={query} />
      <Button variant="primary" onClick={close}>
        {t('Done')}
      </Button>
    </>
  )
}

/** It stays a button once it is pressed, so that the focus stays where it was. */
function AddButton({ name, isAdded, add }: { name: string; isAdded: boolean; add: () => Promise<unknown> }) {
  if (isAdded) {
    return (
      <Button variant="quiet" icon={Check} aria-label={t('Added {name}', { name })} className="text-success!">
        {t('Added')}
      </Button>
    )
  }
  return (
    <Button icon={Plus} aria-label={t('Add {name}', { name })} onClick={add}>
      {t('Add')}
    </Button>
  )
}
