import { type Bracket, liesBelowFinal, type Round } from './duel.ts'

// What to show of an elimination where nobody can scroll: in an image, or on a stream.

export interface CountedRound extends Round {
  duels: number
  decided: number
}

export interface Glance<R> {
  /** From left to right. */
  columns: R[]
  /** Under the last column: the duel for third place, or the reset. */
  below: R[]
  /** The round being played is too long for a tree. It is the only column. */
  isList: boolean
}

const TREES: Bracket[][] = [['main', 'thirdPlace'], ['upper', 'grandFinal'], ['lower']]

/** Of each tree, as many rounds as there is room for, which start no later than its first unfinished one. */
export function atAGlance<R extends CountedRound>(
  rounds: readonly R[],
  room: { columns: number; duelsDown: number },
): Glance<R>[] {
  return TREES.flatMap((brackets): Glance<R>[] => {
    const ofTree = rounds.filter(({ bracket }) => brackets.includes(bracket))
    const all = ofTree.filter((round) => !liesBelowFinal(round))
    const current = all.find(({ duels, decided }) => decided < duels) ?? all.at(-1)
    if (!current) return []
    if (current.duels > room.duelsDown) return [{ columns: [current], below: [], isList: true }]

    const fitting = all.filter(({ duels }) => duels <= room.duelsDown)
    const start = Math.min(fitting.indexOf(current), Math.max(0, fitting.length - room.columns))
    const columns = fitting.slice(start, start + room.columns)
    const reachesFinal = columns.at(-1) === all.at(-1)
    return [{ columns, below: reachesFinal ? ofTree.filter(liesBelowFinal) : [], isList: false }]
  })
}
