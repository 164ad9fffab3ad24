import { battleRoyaleOf, isBattleRoyale } from './battle-royale.ts'
import { DUEL_GAMES } from './duel-games.ts'
import { type FormatName, isHeadToHead } from './formats/names.ts'
import { GAMES, type Game, type GameTerms, gameNameOf, LINEUP_SIZE, MODES, type Mode } from './games.ts'
import { msg, type Words } from './messages.ts'

// From what an organizer says of the game, the mode and the size of a side, to what a tournament stores.

interface NamedStage {
  name: string
  format?: FormatName
}

export interface AskedTerms {
  game: Game
  gameName?: string | null
  mode?: Mode
  teamSize?: number
  lobbySize?: number
  stages?: readonly NamedStage[]
}

const DUEL_LOBBY = 2

/** The stages of a tournament that is given none. */
export function usualStages(game: Game): NamedStage[] {
  return [{ name: 'Main event', format: isBattleRoyale(game) ? 'points' : 'singleElimination' }]
}

const modeOfSize = (teamSize: number) => MODES.find((mode) => LINEUP_SIZE[mode] === teamSize) ?? 'squad'

export function usualTeamSize(game: Game, mode: Mode | undefined, headToHead: boolean): number {
  if (mode === 'solo' || mode === 'duo') return LINEUP_SIZE[mode]
  const isPlainSquad = game === 'OTHER' ? mode === 'squad' : !headToHead
  return isPlainSquad ? LINEUP_SIZE.squad : DUEL_GAMES[game].teamSize
}

/** Fills in what was left out. `findGameFaults` says whether the rest fits together. */
export function settleGameTerms(asked: AskedTerms): GameTerms & { lobbySize: number } {
  const { game, stages = usualStages(game) } = asked
  const headToHead = isHeadToHead(stages[0])
  const teamSize = asked.teamSize ?? usualTeamSize(game, asked.mode, headToHead)
  const mode = asked.mode ?? modeOfSize(teamSize)
  const lobbySize = headToHead ? DUEL_LOBBY : (asked.lobbySize ?? battleRoyaleOf(game).lobby[mode].usual)
  return { game, gameName: asked.gameName || null, mode, teamSize, headToHead, lobbySize }
}

export function* findGameFaults(asked: AskedTerms): Generator<[path: (string | number)[], message: Words]> {
  const terms = settleGameTerms(asked)
  const { game, gameName, mode, teamSize, headToHead, lobbySize } = terms
  const { name } = GAMES[game]
  if (game === 'OTHER' && !gameName) yield [['gameName'], msg('Give the name of the game')]
  if (game !== 'OTHER' && gameName) {
    yield [['gameName'], msg('Only another game takes a name, and this one is {game}', { game: name })]
  }

  if (!headToHead && !isBattleRoyale(game) && game !== 'OTHER') {
    const fault = msg('{game} is played head to head, so its stages must be brackets, round robin or Swiss', {
      game: name,
    })
    return yield [['stages', 0, 'format'], fault]
  }
  if (!headToHead && isBattleRoyale(game) && !asked.mode && !asked.teamSize) {
    return yield [['mode'], msg('{label} must be one of {choices}', { label: msg('Mode'), choices: MODES.join(', ') })]
  }

  const takesAnySize = headToHead && mode === 'squad'
  if (!takesAnySize && teamSize !== LINEUP_SIZE[mode]) {
    const fault = msg(
      '{mode, select, squad {A battle royale squad} duo {A duo side} other {A solo side}} has {players, plural, one {# player} other {# players}}, not {teamSize}',
      { mode, players: LINEUP_SIZE[mode], teamSize },
    )
    yield [['teamSize'], fault]
  }
  const { most } = battleRoyaleOf(game).lobby[mode]
  if (lobbySize > most) {
    const fault = msg('A {game} {mode, select, squad {squad} duo {duo} other {solo}} lobby holds at most {most}', {
      game: gameNameOf(terms),
      mode,
      most,
    })
    yield [['lobbySize'], fault]
  }
}
