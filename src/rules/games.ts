// Every page loads this file. What only some need is in battle-royale.ts, duel-games.ts, player-ids.ts and ranks.ts.

import { msg, type Words } from './messages.ts'

export const BATTLE_ROYALE_GAMES = ['BGMI', 'FREEFIRE', 'CODM'] as const
/** These have profiles, standing teams and a squad board. */
export const PROFILE_GAMES = [...BATTLE_ROYALE_GAMES, 'VALORANT', 'CLASHOFCLANS'] as const
/** `OTHER` is a game that its organizer names. */
export const TOURNAMENT_GAMES = [...PROFILE_GAMES, 'OTHER'] as const
export const MODES = ['squad', 'duo', 'solo'] as const

export type Game = (typeof TOURNAMENT_GAMES)[number]
export type ProfileGame = (typeof PROFILE_GAMES)[number]
export type BattleRoyaleGame = (typeof BATTLE_ROYALE_GAMES)[number]
export type Mode = (typeof MODES)[number]

/** In a battle royale. For a tournament, read its `teamSize`. */
export const LINEUP_SIZE: Record<Mode, number> = { squad: 4, duo: 2, solo: 1 }
export const MODE_NAMES: Record<Mode, Words> = { squad: msg('Squad'), duo: msg('Duo'), solo: msg('Solo') }
export const TEAM_ROLES = ['teamLeader', 'starter', 'bench'] as const
export const ROLE_NAMES = { teamLeader: msg('Leader'), starter: msg('Starter'), bench: msg('Bench') }
export const TEAM_CAPACITY = 8
/** The leader counts as one of them. A larger side is filled up from the bench. */
export const TEAM_STARTERS: Record<ProfileGame, number> = {
  BGMI: 4,
  FREEFIRE: 4,
  CODM: 4,
  VALORANT: 5,
  CLASHOFCLANS: 5,
}

export const LARGEST_SIDE = 8
export const MOST_SUBSTITUTES = 4
export const LONGEST_LINEUP = LARGEST_SIDE + MOST_SUBSTITUTES

/** The most players that the staff can give an invited team, whatever substitutes the tournament allows. */
export const longestLineup = (teamSize: number) => Math.max(TEAM_CAPACITY, teamSize + MOST_SUBSTITUTES)

/** A real game's name, and what it calls a player's id, are the same in every language. */
interface GameFacts<Name extends Words> {
  name: Name
  title: Name
  /** What it calls its head-to-head mode, where it has another mode too. */
  duelName?: string
  idKind: 'uid' | 'riotId' | 'playerTag' | 'text'
  idLabel: string
  words: { wins: Words; kills: Words }
}

const words = { wins: msg('Wins'), kills: msg('Kills') }
const anotherGame = msg('Another game')

export const GAMES: Record<ProfileGame, GameFacts<string>> & { OTHER: GameFacts<Words> } = {
  BGMI: {
    name: 'BGMI',
    title: 'Battlegrounds Mobile India',
    duelName: 'BGMI team deathmatch',
    idKind: 'uid',
    idLabel: 'BGMI UID',
    words: { wins: 'WWCD', kills: msg('Finishes') },
  },
  FREEFIRE: {
    name: 'Free Fire',
    title: 'Free Fire Max India',
    duelName: 'Free Fire Clash Squad',
    idKind: 'uid',
    idLabel: 'FFMAX UID',
    words: { wins: 'Booyah', kills: words.kills },
  },
  CODM: {
    name: 'CODM',
    title: 'Call of Duty Mobile',
    duelName: 'CODM multiplayer',
    idKind: 'uid',
    idLabel: 'CODM UID',
    words,
  },
  VALORANT: { name: 'Valorant', title: 'Valorant', idKind: 'riotId', idLabel: 'Riot ID', words },
  CLASHOFCLANS: { name: 'Clash of Clans', title: 'Clash of Clans', idKind: 'playerTag', idLabel: 'Player tag', words },
  OTHER: { name: anotherGame, title: anotherGame, idKind: 'text', idLabel: 'Player ID', words },
}

/** An id in one organizer's game says nothing about another's, so no profile or team can hold one. */
export const hasProfiles = (game: Game): game is ProfileGame => game !== 'OTHER'

/** What a tournament says of the game that it is played in. */
export interface GameTerms {
  game: Game
  gameName: string | null
  mode: Mode
  teamSize: number
  headToHead: boolean
}

/** What to call a tournament's game, such as "BGMI", "CODM multiplayer" or its organizer's "Chess". */
export function gameNameOf({ game, gameName, headToHead }: Pick<GameTerms, 'game' | 'gameName' | 'headToHead'>): Words {
  const { name, duelName = name } = GAMES[game]
  return gameName ?? (headToHead ? duelName : name)
}

/** What to call a tournament's mode, such as "Squad" or "5v5". */
export function modeNameOf({ mode, teamSize, headToHead }: Pick<GameTerms, 'mode' | 'teamSize' | 'headToHead'>): Words {
  return headToHead ? `${teamSize}v${teamSize}` : MODE_NAMES[mode]
}
