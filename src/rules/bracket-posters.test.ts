import { expect, test } from 'vitest'
import { BRACKET_ROOM, bracketPages, heightOfBand } from './bracket-posters.ts'
import { countDuels, roundsOfTree } from './duels/tree.ts'

const SIDE = { seed: 1, name: 'Owls', score: '' }

/** With the first `finished` rounds decided. */
const roundsOf = (tree, finished) =>
  roundsOfTree(tree).map((round, index) => {
    const duels = countDuels(tree, round)
    return { ...round, name: '', duels, decided: index < finished ? duels : 0, pairs: Array(duels).fill([SIDE, SIDE]) }
  })

test.for([false, true])('every page fits, and the round being played is shown whole (double: %s)', (isDouble) => {
  for (let size = 2; size <= 1024; size *= 2) {
    const tree = { size, isDouble, thirdPlace: !isDouble && size > 2, grandFinalReset: isDouble }
    for (const finished of roundsOfTree(tree).keys()) {
      const rounds = roundsOf(tree, finished)
      const current = rounds[finished]
      for (const [shape, room] of Object.entries(BRACKET_ROOM)) {
        const pages = bracketPages(rounds, shape)
        const heights = pages.map((bands) => bands.reduce((sum, band) => sum + heightOfBand(band), 0))
        expect(Math.max(...heights)).toBeLessThanOrEqual(room.duelsDown)
        const shown = pages.flat().flatMap(({ columns, below }) => [...columns, ...below])
        const parts = shown.filter(({ bracket, round }) => bracket === current.bracket && round === current.round)
        expect(parts.flatMap(({ pairs }) => pairs)).toHaveLength(current.duels)
      }
    }
  }
})
