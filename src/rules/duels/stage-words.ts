import { FORMAT_LABELS, isElimination } from '../formats/names.ts'
import type { StagePlan, Step } from '../plan.ts'
import { counted } from '../words.ts'
import { bracketSize, swissRounds, USUAL_DUEL_SETTINGS } from './settings.ts'

// What the roadmap, the Details and an amendment's notice say of a head-to-head stage. No sentence has its full stop.

/** What `closingBestOf` counts back through. */
export function closingRoundName({ format }: Pick<StagePlan, 'format'>, fromLast: number): string {
  const names =
    format === 'doubleElimination'
      ? ['Grand final', 'Upper and lower finals', 'Upper and lower semi-finals']
      : ['Final', 'Semi-finals', 'Quarter-finals']
  return names[fromLast] ?? `The round ${fromLast} before the final`
}

/** The closing rounds that have another best-of than the rest, in the order they are played. */
export function longerRounds(stage: StagePlan): { name: string; bestOf: number }[] {
  if (!isElimination(stage)) return []
  const { bestOf = 1, closingBestOf = [] } = stage
  const rounds = closingBestOf.map((games, fromLast) => ({ name: closingRoundName(stage, fromLast), bestOf: games }))
  return rounds.filter((round) => round.bestOf !== bestOf).reverse()
}

function* describeField({ stage, teams, groups, largest }: Step, unit: string): Generator<string> {
  // Late teams may have come since the draw.
  const field = stage.drawnTeams ? `Drawn with ${counted(teams, unit)}` : counted(teams, unit)
  if (stage.format === 'swiss') {
    yield `${field} in Swiss, over ${counted(swissRounds(stage.rounds, teams), 'round')}`
    yield 'Each round pairs those with a like record'
  } else if (stage.format === 'roundRobin') {
    yield groups > 1 ? `${field} in ${groups} round-robin groups of up to ${largest}` : `${field} in a round robin`
    yield stage.legs === 2 ? 'Each plays every other twice' : 'Each plays every other once'
    if (stage.draws) yield 'A duel may end in a draw'
  } else if (stage.format === 'doubleElimination') {
    yield `${field} in a double elimination`
    yield 'A first loss leads to the lower bracket, and a second is the end'
    yield stage.grandFinalReset === false
      ? 'The grand final is played once'
      : "The grand final is played again if the lower bracket's winner takes it"
  } else {
    yield `${field} in a single elimination, over ${counted(Math.log2(bracketSize(teams)), 'round')}`
    if (stage.thirdPlace) yield 'The losers of the semi-finals play for third place'
  }
}

/** `unit` is "team" or "player". */
export function* describeDuelStage(step: Step, unit: string): Generator<string> {
  const { stage, teams } = step
  yield* describeField(step, unit)
  const byes = isElimination(stage) && !stage.drawnTeams && teams > 2 ? bracketSize(teams) - teams : 0
  if (byes === 1) yield 'The top seed skips the first round'
  if (byes > 1) yield `The top ${byes} seeds skip the first round`
  yield `Best of ${stage.bestOf ?? 1}`
  for (const { name, bestOf } of longerRounds(stage)) yield `${name}: best of ${bestOf}`
}

/** What entrants are told of a stage's format and duel settings. */
export function* describeStageChanges(old: StagePlan, planned: StagePlan): Generator<string> {
  const before = { ...USUAL_DUEL_SETTINGS, ...old }
  const after = { ...USUAL_DUEL_SETTINGS, ...planned }
  const changed = (setting: keyof typeof after) => JSON.stringify(before[setting]) !== JSON.stringify(after[setting])
  const { name, format = 'points' } = after
  if (changed('format')) {
    yield `The format of ${name} is now ${FORMAT_LABELS[format]}, not ${FORMAT_LABELS[before.format ?? 'points']}`
  }
  if (changed('bestOf')) yield `A duel of ${name} is now best of ${after.bestOf}, not ${before.bestOf}`
  if (isElimination(after)) {
    const closing = Math.max(before.closingBestOf.length, after.closingBestOf.length)
    for (let fromLast = 0; fromLast < closing; fromLast++) {
      const games = after.closingBestOf[fromLast] ?? after.bestOf
      const gamesBefore = before.closingBestOf[fromLast] ?? before.bestOf
      const isSaid = games === gamesBefore && !changed('bestOf')
      if (!isSaid) yield `${closingRoundName(after, fromLast)} of ${name}: now best of ${games}`
    }
  }
  if (changed('thirdPlace') && format === 'singleElimination') {
    yield after.thirdPlace ? `${name} now has a duel for third place` : `${name} no longer has a duel for third place`
  }
  if (changed('grandFinalReset') && format === 'doubleElimination') {
    yield after.grandFinalReset
      ? `The grand final of ${name} is now played again if the lower bracket's winner takes it`
      : `The grand final of ${name} is now played once`
  }
  if (changed('rounds') && format === 'swiss') {
    yield after.rounds
      ? `${name} now has ${counted(after.rounds, 'round')}`
      : `${name} now has as many rounds as leave one side unbeaten`
  }
  if (format === 'roundRobin') {
    if (changed('groupSize')) {
      yield after.groupSize ? `A group of ${name} now holds up to ${after.groupSize}` : `${name} is now one group`
    }
    if (changed('legs')) yield after.legs === 2 ? `Sides now meet twice in ${name}` : `Sides now meet once in ${name}`
    if (changed('draws')) {
      yield after.draws ? `A duel of ${name} may now end in a draw` : `A duel of ${name} can no longer end in a draw`
    }
  }
  if (changed('mapPool')) {
    yield after.mapPool.length > 0
      ? `The maps of ${name} are now ${after.mapPool.join(', ')}`
      : `${name} no longer has a map veto`
  }
  if (changed('readyMinutes')) yield `A side now has ${counted(after.readyMinutes, 'minute')} to get ready in ${name}`
  if (changed('vetoSeconds')) yield `A turn of the veto in ${name} now lasts ${counted(after.vetoSeconds, 'second')}`
  if (changed('reportMinutes')) {
    yield `A report in ${name} now stands if it is not answered in ${counted(after.reportMinutes, 'minute')}`
  }
}
