import { Moon, Sun } from 'lucide-react'
import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change, useCall } from '#app/queries.ts'
import { CARD_THEMES, type CardPlayer, playerCard } from '#rules/cards.ts'
import type { ProfileGame } from '#rules/games.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { Button } from '#ui/button.tsx'
import type { Values } from '#ui/form/form.tsx'
import { toast } from '#ui/toast.tsx'

type Look = Partial<Pick<Me, 'cardTheme' | 'cardMode'>>

/** The player as they would be with what a form holds now. A game's form also names its `game`. */
function withTyped(player: CardPlayer, { tagline, skillLevel, game, rank, competitiveTier }: Values): CardPlayer {
  const gameType = game as ProfileGame
  const typedRank = rank || competitiveTier
  const others = player.games.filter((saved) => saved.gameType !== gameType)
  const games = typedRank ? [...others, { gameType, rank: typedRank }] : player.games
  return { ...player, games, tagline: tagline ?? player.tagline, skillLevel: skillLevel ?? player.skillLevel }
}

/** The player's own card, with the choice of its look. On a phone the two stand side by side, to leave room for a form. */
export function PlayerCard({ me, typed = {}, className }: { me: Me; typed?: Values; className: string }) {
  const page = useCall('GET /players/:assembleId', { params: { assembleId: me.assembleId } }).data
  // A look shows at once, and not only when the server has it.
  const [tried, setTried] = useState<Look>({})
  const player = { games: [], career: { games: [] }, ...page, ...me, ...tried }
  const dark = player.cardMode === 'dark'
  function choose(look: Look): void {
    const body = { ...tried, ...look }
    setTried(body)
    change('POST /user/updateUserDetails', { body }).catch((error: Error) => {
      setTried({})
      toast.error(error.message)
    })
  }
  return (
    <div className={`grid grid-cols-[minmax(0,11rem)_minmax(10rem,1fr)] items-center gap-3 ${className}`}>
      <EsportsCard card={playerCard(withTyped(player, typed))} />
      <fieldset aria-label="Card theme" className="grid grid-cols-2 gap-2">
        {CARD_THEMES.map((cardTheme) => (
          <Button
            key={cardTheme}
            aria-pressed={cardTheme === player.cardTheme}
            className="px-1! text-base! aria-pressed:bg-text aria-pressed:text-page"
            onClick={() => choose({ cardTheme })}
          >
            {cardTheme}
          </Button>
        ))}
        <Button
          icon={dark ? Sun : Moon}
          className="col-span-full px-1! text-base!"
          onClick={() => choose({ cardMode: dark ? 'light' : 'dark' })}
        >
          {dark ? 'Switch to light' : 'Switch to dark'}
        </Button>
      </fieldset>
    </div>
  )
}
