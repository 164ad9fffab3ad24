import type { PresetName } from './scoring.ts'

export const TOURNAMENT_GAMES = ['BGMI', 'FREEFIRE', 'CODM'] as const
export const PROFILE_GAMES = [...TOURNAMENT_GAMES, 'VALORANT'] as const
export const MODES = ['squad', 'duo', 'solo'] as const

export type Game = (typeof TOURNAMENT_GAMES)[number]
export type ProfileGame = (typeof PROFILE_GAMES)[number]
export type Mode = (typeof MODES)[number]

export const LINEUP_SIZE: Record<Mode, number> = { squad: 4, duo: 2, solo: 1 }
export const MODE_NAMES: Record<Mode, string> = { squad: 'Squad', duo: 'Duo', solo: 'Solo' }
export const TEAM_ROLES = ['teamLeader', 'starter', 'bench'] as const
export const ROLE_NAMES = { teamLeader: 'Leader', starter: 'Starter', bench: 'Bench' }
export const TEAM_CAPACITY = 8
/** The leader counts as one of them. */
export const TEAM_STARTERS = 4

interface ProfileFacts {
  name: string
  title: string
  idLabel: string
  ranks: readonly string[]
}

interface TournamentFacts extends ProfileFacts {
  preset: PresetName
  maps: readonly [string, ...string[]]
  lobby: Record<Mode, { usual: number; most: number }>
  words: { wins: string; kills: string }
}

const METALS = ['Bronze', 'Silver', 'Gold', 'Platinum', 'Diamond']
const fixed = (size: number) => ({ usual: size, most: size })

/** Publishers change these between seasons. A tournament keeps its own copy of the scoring and the lobby size. */
export const GAMES: Record<Game, TournamentFacts> & Record<ProfileGame, ProfileFacts> = {
  BGMI: {
    name: 'BGMI',
    title: 'Battlegrounds Mobile India',
    idLabel: 'BGMI UID',
    ranks: [...METALS, 'Crown', 'Ace', 'Ace Master', 'Ace Dominator', 'Conqueror'],
    preset: 'bgmi',
    maps: ['Erangel', 'Miramar', 'Sanhok', 'Vikendi', 'Rondo', 'Livik'],
    lobby: { squad: { usual: 16, most: 25 }, duo: fixed(50), solo: fixed(100) },
    words: { wins: 'WWCD', kills: 'Finishes' },
  },
  FREEFIRE: {
    name: 'Free Fire',
    title: 'Free Fire Max India',
    idLabel: 'FFMAX UID',
    ranks: [...METALS, 'Heroic', 'Elite Heroic', 'Master', 'Elite Master', 'Grandmaster'],
    preset: 'freefire',
    maps: ['Bermuda', 'Purgatory', 'Kalahari', 'Alpine', 'NeXTerra', 'Solara'],
    lobby: { squad: fixed(12), duo: fixed(24), solo: fixed(48) },
    words: { wins: 'Booyah', kills: 'Kills' },
  },
  CODM: {
    name: 'CODM',
    title: 'Call of Duty Mobile',
    idLabel: 'CODM UID',
    ranks: ['Rookie', 'Veteran', 'Elite', 'Pro', 'Master', 'Grandmaster', 'Legendary'],
    preset: 'codm',
    maps: ['Isolated', 'Blackout', 'Alcatraz', 'Krai'],
    lobby: { squad: fixed(25), duo: fixed(50), solo: fixed(100) },
    words: { wins: 'Wins', kills: 'Kills' },
  },
  VALORANT: {
    name: 'Valorant',
    title: 'Valorant',
    idLabel: 'Riot ID',
    ranks: ['Iron', ...METALS, 'Ascendant', 'Immortal', 'Radiant'],
  },
}

/** Accepted for every game, whatever its own ladder. */
export const COMMON_RANKS = ['Platinum', 'Gold', 'Diamond', 'Ace']
