import { Moon, Sun } from 'lucide-react'
import type { Me } from '#app/me.ts'
import { change, useCall } from '#app/queries.ts'
import type { Wire } from '#contract/calls.ts'
import { CARD_THEMES } from '#rules/cards.ts'
import { GAMES } from '#rules/games.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { Button } from '#ui/button.tsx'

export function ownerOfCard({ username, assembleId, avatarUrl }: Me) {
  return { name: username ?? 'Player', assembleId, avatarUrl }
}

export function PlayerCard({ me }: { me: Me }) {
  const games = useCall('GET /gamingInfo/get', {}).data ?? []
  const facts = games.map(({ gameType, rank }) => ({ label: GAMES[gameType].name, value: rank }))
  const save = (body: Wire<'POST /user/updateUserDetails', 'body'>) => change('POST /user/updateUserDetails', { body })
  const dark = me.cardMode === 'dark'
  return (
    <div className="stack mx-auto w-full max-w-80 gap-3">
      <EsportsCard theme={me.cardTheme} mode={me.cardMode} facts={facts} {...ownerOfCard(me)} />
      <fieldset aria-label="Card theme" className="grid grid-cols-3 gap-2">
        {CARD_THEMES.map((cardTheme) => (
          <Button
            key={cardTheme}
            aria-pressed={cardTheme === me.cardTheme}
            className="px-1! text-base! aria-pressed:bg-text aria-pressed:text-page"
            onClick={() => save({ cardTheme })}
          >
            {cardTheme}
          </Button>
        ))}
      </fieldset>
      <Button icon={dark ? Sun : Moon} onClick={() => save({ cardMode: dark ? 'light' : 'dark' })}>
        {dark ? 'Switch to light' : 'Switch to dark'}
      </Button>
    </div>
  )
}
