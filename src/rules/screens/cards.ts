import type { Words } from '../messages.ts'

// What a result screen shows: a card for each team, with its place, and each player's name and kills.

export const SCREEN_GAMES = ['BGMI', 'FREEFIRE']
export const canReadScreens = (game: string) => SCREEN_GAMES.includes(game)

/** A squad match of 25 teams takes eight pages on a phone, and more where they overlap. */
export const MOST_PAGES = 16
/** A page is kept, and read, at no more than this many pixels on its long side. */
export const PAGE_SIDE = 1920

export interface CardPlayer {
  /** As read, so without most of its decoration. It can be empty. */
  name: string
  kills: number
  isSure: boolean
  /** Where the player is on the card: the column, and how many rows below its middle. */
  column: number
  row: number
}

export interface Card {
  /** Null where no number near it could be read. */
  place: number | null
  isPlaceSure: boolean
  players: CardPlayer[]
  /** One of Free Fire's layouts has it. */
  teamName: string | null
  /** Players may be hidden above or below, where the list scrolls or the picture ends. */
  isCutAbove: boolean
  isCutBelow: boolean
  /** A picture of the card, as a data URL. */
  crop: string
}

/** A team's result, from every page that shows its card. */
export interface ScreenRow {
  placement: number
  kills: number
  players: { name: string; kills: number }[]
  teamName: string | null
  /** Why the place or the kills need a look. */
  doubt: Words | null
  crops: string[]
}
