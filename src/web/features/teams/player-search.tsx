import { Search, SearchX } from 'lucide-react'
import { useState } from 'react'
import { useCall } from '#app/queries.ts'
import { Rows } from '#ui/card.tsx'
import { t } from '#ui/language.tsx'
import { SearchBox } from '#ui/search-box.tsx'
import { Empty, Loaded } from '#ui/states.tsx'
import { InviteButton } from './invites.tsx'
import { PlayerRow } from './members.tsx'
import type { Team } from './team.tsx'

export function PlayerSearch({ team }: { team: Team }) {
  const [query, setQuery] = useState('')
  const found = useCall('POST /user/searchUser', query && { body: { query } })
  return (
    <div className="stack min-h-72 gap-3">
      <SearchBox label={t('Username or Assemble UID')} value={query} onSearch={setQuery} autoFocus />
      {query ? (
        <Loaded query={found}>
          {(players) =>
            players.length === 0 ? (
              <Empty
                icon={SearchX}
                title={t('Nobody by that name')}
                text={t('Ask them for the Assemble UID on their Home screen.')}
              />
            ) : (
              <Rows>
                {players.map((player) => (
                  <PlayerRow key={player._id} player={player}>
                    <InviteButton team={team} userId={player._id} />
                  </PlayerRow>
                ))}
              </Rows>
            )
          }
        </Loaded>
      ) : (
        <Empty icon={Search} title={t('Find your players')} text={t('They get the invite on their Home screen.')} />
      )}
    </div>
  )
}
