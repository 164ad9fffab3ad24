import { BATTLE_ROYALE_GAMES, type BattleRoyaleGame, type Game, type Mode } from './games.ts'
import type { PresetName } from './scoring.ts'

interface BattleRoyale {
  preset: PresetName
  maps: readonly string[]
  lobby: Record<Mode, { usual: number; most: number }>
}

const fixed = (size: number) => ({ usual: size, most: size })

/** Publishers change these between seasons. A tournament keeps its own copy of the scoring and the lobby size. */
export const BATTLE_ROYALES = {
  BGMI: {
    preset: 'bgmi',
    maps: ['Erangel', 'Miramar', 'Sanhok', 'Vikendi', 'Rondo', 'Livik'],
    lobby: { squad: { usual: 16, most: 25 }, duo: fixed(50), solo: fixed(100) },
  },
  FREEFIRE: {
    preset: 'freefire',
    maps: ['Bermuda', 'Purgatory', 'Kalahari', 'Alpine', 'NeXTerra', 'Solara'],
    lobby: { squad: fixed(12), duo: fixed(24), solo: fixed(48) },
  },
  CODM: {
    preset: 'codm',
    maps: ['Isolated', 'Blackout', 'Alcatraz', 'Krai'],
    lobby: { squad: fixed(25), duo: fixed(50), solo: fixed(100) },
  },
} as const satisfies Record<BattleRoyaleGame, BattleRoyale>

const ORGANIZERS_OWN: BattleRoyale = {
  preset: 'bgmi',
  maps: [],
  lobby: { squad: { usual: 25, most: 100 }, duo: { usual: 50, most: 100 }, solo: fixed(100) },
}

export const isBattleRoyale = (game: Game): game is BattleRoyaleGame =>
  BATTLE_ROYALE_GAMES.some((known) => known === game)

/** How a game is played in lobbies. Any other than the three gets the terms of an organizer's own battle royale. */
export function battleRoyaleOf(game: Game): BattleRoyale {
  return isBattleRoyale(game) ? BATTLE_ROYALES[game] : ORGANIZERS_OWN
}
