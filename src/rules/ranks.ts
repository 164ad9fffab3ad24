import type { ProfileGame } from './games.ts'

const METALS = ['Bronze', 'Silver', 'Gold', 'Platinum', 'Diamond']

/** Each game's ladder, from the bottom. */
export const RANKS: Record<ProfileGame, readonly string[]> = {
  BGMI: [...METALS, 'Crown', 'Ace', 'Ace Master', 'Ace Dominator', 'Conqueror'],
  FREEFIRE: [...METALS, 'Heroic', 'Elite Heroic', 'Master', 'Elite Master', 'Grandmaster'],
  CODM: ['Rookie', 'Veteran', 'Elite', 'Pro', 'Master', 'Grandmaster', 'Legendary'],
  VALORANT: ['Iron', ...METALS, 'Ascendant', 'Immortal', 'Radiant'],
  CLASHOFCLANS: ['Unranked', 'Bronze', 'Silver', 'Gold', 'Crystal', 'Master', 'Champion', 'Titan', 'Legend'],
}

/** Accepted for every game, whatever its own ladder. */
export const COMMON_RANKS = ['Platinum', 'Gold', 'Diamond', 'Ace']
