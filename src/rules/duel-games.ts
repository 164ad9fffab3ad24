import { type Game, gameNameOf } from './games.ts'
import { msg, type Words } from './messages.ts'

export interface DuelGame {
  /** What the game calls its head-to-head mode. */
  name: Words
  teamSize: number
  /** Suggestions for a veto's pool. */
  maps: readonly string[]
  /** What the two counts of a score are. */
  scoreLabel: Words
  /** A hint beside the score. No score is refused by it. */
  scoreHint: Words
  /** What a map's second chooser picks from. Empty where the sides start alike. */
  startingSides: readonly string[]
}

const STARTING_SIDE_LABELS: Record<string, Words> = { Attack: msg('Attack'), Defence: msg('Defence') }

export const labelOfStartingSide = (startingSide: string): Words => STARTING_SIDE_LABELS[startingSide] ?? startingSide

const duelNameOf = (game: Game) => gameNameOf({ game, gameName: null, headToHead: true })

/** How each game is played head to head. Publishers change these, so a stage keeps its own copy of its maps. */
export const DUEL_GAMES = {
  BGMI: {
    name: duelNameOf('BGMI'),
    teamSize: 4,
    maps: ['Warehouse', 'Hangar', 'Ruins', 'Town', 'Library'],
    scoreLabel: msg('Kills'),
    scoreHint: msg('First to 40 kills, or most kills when the time ends.'),
    startingSides: [],
  },
  FREEFIRE: {
    name: duelNameOf('FREEFIRE'),
    teamSize: 4,
    maps: ['Bermuda', 'Purgatory', 'Kalahari', 'Alpine', 'NeXTerra'],
    scoreLabel: msg('Rounds'),
    scoreHint: msg('First to 4 rounds, or to 7.'),
    startingSides: [],
  },
  CODM: {
    name: duelNameOf('CODM'),
    teamSize: 5,
    maps: ['Summit', 'Standoff', 'Firing Range', 'Raid', 'Takeoff', 'Hacienda', 'Slums'],
    scoreLabel: msg('Score'),
    scoreHint: msg("The mode's score: points in Hardpoint, rounds in Search and Destroy and in Control."),
    startingSides: ['Attack', 'Defence'],
  },
  VALORANT: {
    name: duelNameOf('VALORANT'),
    teamSize: 5,
    maps: ['Ascent', 'Bind', 'Haven', 'Split', 'Lotus', 'Sunset', 'Abyss'],
    scoreLabel: msg('Rounds'),
    scoreHint: msg('First to 13 rounds, or ahead by 2 in overtime.'),
    startingSides: ['Attack', 'Defence'],
  },
  CLASHOFCLANS: {
    name: duelNameOf('CLASHOFCLANS'),
    teamSize: 5,
    maps: [],
    scoreLabel: msg('Stars'),
    scoreHint: msg('Most stars wins. Where the stars are level, give the destruction in percent instead.'),
    startingSides: [],
  },
  OTHER: {
    name: duelNameOf('OTHER'),
    teamSize: 1,
    maps: [],
    scoreLabel: msg('Score'),
    scoreHint: msg('The higher score wins the game.'),
    startingSides: [],
  },
} satisfies Record<Game, DuelGame>
