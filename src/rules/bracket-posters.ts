import type { Both } from './duels/duel.ts'
import { atAGlance, type CountedRound, type Glance } from './duels/glance.ts'
import { joined, msg, type Words } from './messages.ts'

export interface PosterSide<Text extends Words = string> {
  /** Null where there is no team. */
  seed: number | null
  /** Without a team, what to say in its place. */
  name: Text
  /** Empty before the result. */
  score: string
  outcome?: 'won' | 'lost'
}

export interface PosterRound<Text extends Words = string> extends CountedRound {
  name: Text
  /** Its duels from the top. */
  pairs: Both<PosterSide<Text>>[]
}

/** A strip across an image. In a list, each column is a part of the same round. */
export type Band<Text extends Words = string> = Glance<PosterRound<Text>>

export const FORFEIT_SCORE = 'FF'

/** The most that stay legible on a phone. */
export const BRACKET_ROOM = {
  square: { columns: 4, duelsDown: 8, listColumns: 2 },
  story: { columns: 4, duelsDown: 16, listColumns: 2 },
  wide: { columns: 6, duelsDown: 8, listColumns: 4 },
}
type Room = (typeof BRACKET_ROOM)['square']

export const hasBothTeams = (pair: Both<PosterSide<Words>>) => pair.every(({ seed }) => seed !== null)
const hasTeam = (pair: Both<PosterSide<Words>>) => pair.some(({ seed }) => seed !== null)

/** In duels. A final is in the middle, so one with a duel below it needs as much room above. */
export const heightOfBand = ({ columns, below }: Band<Words>) =>
  Math.max(columns[0]?.pairs.length ?? 1, below.length > 0 ? 4 : 1)

/** Into as few parts as hold `most` each, which differ by at most one. */
function cutEvenly<T>(items: T[], most: number): T[][] {
  const parts = Math.ceil(items.length / most)
  const start = (part: number) => Math.ceil((part * items.length) / parts)
  return Array.from({ length: parts }, (_, part) => items.slice(start(part), start(part + 1)))
}

/** A long round is cut into pages, without its byes. */
function cutList(round: PosterRound<Words>, { duelsDown, listColumns }: Room): Band<Words>[] {
  return cutEvenly(round.pairs.filter(hasBothTeams), duelsDown * listColumns).map((ofPage) => ({
    columns: cutEvenly(ofPage, duelsDown).map((pairs) => ({ ...round, pairs })),
    below: [],
    isList: true,
  }))
}

/** The upper and the lower tree share a page where both fit. One that nobody has reached gets no page of its own. */
export function bracketPages(rounds: readonly PosterRound<Words>[], size: keyof typeof BRACKET_ROOM): Band<Words>[][] {
  const room = BRACKET_ROOM[size]
  const trees = atAGlance(rounds, room)
  const height = trees.reduce((sum, tree) => sum + heightOfBand(tree), 0)
  if (height <= room.duelsDown) return [trees]
  const bands = trees.flatMap((tree) => (tree.isList ? tree.columns.flatMap((round) => cutList(round, room)) : tree))
  const reached = bands.filter(({ columns }) => columns.some(({ pairs }) => pairs.some(hasTeam)))
  return reached.length > 0 ? reached.map((band) => [band]) : [[]]
}

const beatByForfeit = (winner: Words, loser: Words) => msg('{winner} beat {loser} by forfeit', { winner, loser })

function lineOf([first, second]: Both<PosterSide<Words>>): Words {
  if (first.score === FORFEIT_SCORE && second.score === FORFEIT_SCORE)
    return msg('{first} and {second} both forfeit', { first: first.name, second: second.name })
  if (first.score === FORFEIT_SCORE) return beatByForfeit(second.name, first.name)
  if (second.score === FORFEIT_SCORE) return beatByForfeit(first.name, second.name)
  if (first.score) return joined([first.name, `${first.score}–${second.score}`, second.name])
  return msg('{first} v {second}', { first: first.name, second: second.name })
}

/** The rounds nearest the final come first, since a chat cuts a long text short. */
export function bracketLines(rounds: readonly PosterRound<Words>[]): Words[] {
  const finalFirst = rounds.toReversed().sort((a, b) => a.duels - b.duels)
  const paragraphs = finalFirst.flatMap(({ name, pairs }) => {
    const lines = pairs.filter(hasBothTeams).map(lineOf)
    return lines.length > 0 ? ['', name, ...lines] : []
  })
  return paragraphs.slice(1)
}
