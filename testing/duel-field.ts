import { isDecided, isOpen, keyOfDuel } from '#rules/duels/duel.ts'
import { USUAL_DUEL_SETTINGS } from '#rules/duels/settings.ts'
import { playOn, withResult } from '#rules/duels/settle.ts'
import { duelFormatOf } from '#rules/formats/index.ts'

// One group of a head-to-head stage, played in memory as the server plays it. Seed 1 is the entry `T1`, and so on.

export const winFor = (side, score = [13, 7]) => ({
  games: [side === 0 ? score : score.toReversed()],
  forfeits: [false, false],
})
export const forfeitBy = (first, second) => ({ games: [], forfeits: [first, second] })

export function groupOf(teams, settings) {
  const stage = { ...USUAL_DUEL_SETTINGS, name: 'Cup', roundPlans: [], drawnTeams: teams, ...settings }
  const format = duelFormatOf(stage)
  const seats = new Map(
    Array.from({ length: teams }, (_, index) => [index + 1, { entryId: `T${index + 1}`, state: 'playing' }]),
  )
  const field = { format, stage, seats }
  const former = []
  const indexes = new WeakMap()

  function indexOf(place) {
    const { duels } = group
    if (!indexes.has(duels)) indexes.set(duels, new Map(duels.map((duel, index) => [keyOfDuel(duel), index])))
    return indexes.get(duels).get(keyOfDuel(place))
  }

  const group = {
    field,
    duels: playOn(field, []),
    open: () => group.duels.filter(isOpen),
    between: (a, b) => group.duels.findLast(({ entryIds }) => entryIds.includes(a) && entryIds.includes(b)),

    /** Works out only the duels that the result can reach. A round robin reaches its group only to find whose turn it is. */
    post(duel, result) {
      const reach = format.reach(stage, duel)
      const places = reach === 'group' ? [duel] : reach
      const reached = places.map((place) => group.duels[indexOf(place)])
      for (const changed of withResult(field, reached, duel, result)) group.duels[indexOf(changed)] = changed
      if (group.duels.every(isDecided)) group.duels = playOn(field, group.duels)
    },

    beat(winner, loser, score = undefined) {
      const duel = group.between(winner, loser)
      group.post(duel, winFor(duel.entryIds.indexOf(winner), score))
    },

    seat(seed, state, entryId = seats.get(seed).entryId) {
      const earlier = seats.get(seed)
      if (earlier && earlier.entryId !== entryId) former.push([seed, { ...earlier, state: 'left' }])
      seats.set(seed, { entryId, state })
      group.duels = playOn(field, group.duels)
    },

    table() {
      const contenders = [...seats, ...former].map(([slot, { entryId, state }]) => ({
        entryId,
        name: entryId,
        slot,
        withdrawn: state === 'left',
        disqualified: state === 'disqualified',
      }))
      const rules = { placementPoints: [], pointsPerKill: 0, tieBreaks: format.tieBreaks() }
      return format.rank(contenders, [], rules, group.duels).rows
    },
  }
  return group
}
