import clsx from 'clsx'
import { Moon, Sun } from 'lucide-react'
import { useState } from 'react'
import type { Me } from '#app/me.ts'
import { change, useCall } from '#app/queries.ts'
import { CARD_THEMES, type CardPlayer, playerCard } from '#rules/cards.ts'
import type { ProfileGame } from '#rules/games.ts'
import { EsportsCard } from '#ui/artwork/esports-card.tsx'
import { Button } from '#ui/button.tsx'
import type { Values } from '#ui/form/form.tsx'
import { say, t } from '#ui/language.tsx'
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

interface Props {
  me: Me
  typed?: Values
  /** On a phone the card is small and beside the choice of its look, to leave room for a form. */
  aboveForm?: boolean
  className?: string
}

/** The player's own card, with the choice of its look. */
export function PlayerCard({ me, typed = {}, aboveForm, className }: Props) {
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
    <div
      className={clsx('flex items-center justify-center gap-3', aboveForm ? 'lg:flex-wrap' : 'flex-wrap', className)}
    >
      <EsportsCard
        card={playerCard(withTyped(player, typed), say)}
        className={aboveForm ? 'w-44 shrink-0 lg:w-full' : 'max-w-88 grow basis-72'}
      />
      <fieldset
        aria-label={t('Card theme')}
        className={clsx('grid grow basis-40 grid-cols-2 gap-2', !aboveForm && 'max-sm:grid-cols-3')}
      >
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
          {dark ? t('Switch to light') : t('Switch to dark')}
        </Button>
      </fieldset>
    </div>
  )
}
