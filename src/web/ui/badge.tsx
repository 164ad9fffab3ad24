import clsx from 'clsx'
import type { ReactNode } from 'react'
import { GAMES, type Game } from '#rules/games.ts'
import { say } from './language.tsx'
import { SITE } from './site.ts'

const TONES = {
  neutral: 'bg-raised text-muted',
  accent: 'bg-accent/15 text-accent',
  live: 'bg-live/15 text-live',
  success: 'bg-success/15 text-success',
  link: 'bg-link/15 text-link',
}

export type Tone = keyof typeof TONES

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  const shape = 'caption cut-2 inline-flex h-6 shrink-0 items-center gap-1.5 whitespace-nowrap px-2'
  return <span className={clsx(shape, TONES[tone])}>{children}</span>
}

const MARKS: Record<Game, string> = {
  BGMI: 'bg-bgmi',
  FREEFIRE: 'bg-freefire',
  CODM: 'bg-codm',
  VALORANT: 'bg-valorant',
  CLASHOFCLANS: 'bg-success',
  OTHER: 'bg-muted',
}

export function GameBadge({ game, name = say(GAMES[game].name) }: { game: Game; name?: string }) {
  const logo = SITE.gameLogos[game === 'CLASHOFCLANS' ? 'coc' : game.toLowerCase()]
  return (
    <Badge>
      {logo ? (
        <img src={logo} alt="" className="h-4" />
      ) : (
        <span className={clsx('h-3 w-1.5 -skew-x-12', MARKS[game])} />
      )}
      <span className="max-w-52 truncate text-text">{name}</span>
    </Badge>
  )
}
