import { FORMAT_LABELS, isElimination } from '../formats/names.ts'
import { msg, type Words } from '../messages.ts'
import type { StagePlan, Step } from '../plan.ts'
import { shownStageName } from '../shown-names.ts'
import { bracketSize, swissRounds, USUAL_DUEL_SETTINGS } from './settings.ts'

// What the roadmap, the Details and an amendment's notice say of a head-to-head stage. No sentence has its full stop.

/** What `closingBestOf` counts back through. */
export function closingRoundName({ format }: Pick<StagePlan, 'format'>, fromLast: number): Words {
  const names =
    format === 'doubleElimination'
      ? [msg('Grand final'), msg('Upper and lower finals'), msg('Upper and lower semi-finals')]
      : [msg('Final'), msg('Semi-finals'), msg('Quarter-finals')]
  return names[fromLast] ?? msg('The round {count} before the final', { count: fromLast })
}

/** The closing rounds that have another best-of than the rest, in the order they are played. */
export function longerRounds(stage: StagePlan): { name: Words; bestOf: number }[] {
  if (!isElimination(stage)) return []
  const { bestOf = 1, closingBestOf = [] } = stage
  const rounds = closingBestOf.map((games, fromLast) => ({ name: closingRoundName(stage, fromLast), bestOf: games }))
  return rounds.filter((round) => round.bestOf !== bestOf).reverse()
}

type Unit = 'team' | 'player'

function countEntrants(count: number, unit: Unit): Words {
  if (unit === 'player') return msg('{count, plural, one {# player} other {# players}}', { count })
  return msg('{count, plural, one {# team} other {# teams}}', { count })
}

function* describeField({ stage, teams, groups, largest }: Step, unit: Unit): Generator<Words> {
  const entrants = countEntrants(teams, unit)
  // Late teams may have come since the draw.
  const isDrawn = Boolean(stage.drawnTeams)
  if (stage.format === 'swiss') {
    const rounds = swissRounds(stage.rounds, teams)
    yield isDrawn
      ? msg('Drawn with {entrants} in Swiss, over {rounds, plural, one {# round} other {# rounds}}', {
          entrants,
          rounds,
        })
      : msg('{entrants} in Swiss, over {rounds, plural, one {# round} other {# rounds}}', { entrants, rounds })
    yield msg('Each round pairs those with a like record')
  } else if (stage.format === 'roundRobin') {
    if (groups > 1) {
      yield isDrawn
        ? msg('Drawn with {entrants} in {groups} round-robin groups of up to {largest}', { entrants, groups, largest })
        : msg('{entrants} in {groups} round-robin groups of up to {largest}', { entrants, groups, largest })
    } else {
      yield isDrawn
        ? msg('Drawn with {entrants} in a round robin', { entrants })
        : msg('{entrants} in a round robin', { entrants })
    }
    yield stage.legs === 2 ? msg('Each plays every other twice') : msg('Each plays every other once')
    if (stage.draws) yield msg('A duel may end in a draw')
  } else if (stage.format === 'doubleElimination') {
    yield isDrawn
      ? msg('Drawn with {entrants} in a double elimination', { entrants })
      : msg('{entrants} in a double elimination', { entrants })
    yield msg('A first loss leads to the lower bracket, and a second is the end')
    yield stage.grandFinalReset === false
      ? msg('The grand final is played once')
      : msg("The grand final is played again if the lower bracket's winner takes it")
  } else {
    const rounds = Math.log2(bracketSize(teams))
    yield isDrawn
      ? msg('Drawn with {entrants} in a single elimination, over {rounds, plural, one {# round} other {# rounds}}', {
          entrants,
          rounds,
        })
      : msg('{entrants} in a single elimination, over {rounds, plural, one {# round} other {# rounds}}', {
          entrants,
          rounds,
        })
    if (stage.thirdPlace) yield msg('The losers of the semi-finals play for third place')
  }
}

export function* describeDuelStage(step: Step, unit: Unit): Generator<Words> {
  const { stage, teams } = step
  yield* describeField(step, unit)
  const byes = isElimination(stage) && !stage.drawnTeams && teams > 2 ? bracketSize(teams) - teams : 0
  if (byes === 1) yield msg('The top seed skips the first round')
  if (byes > 1) yield msg('The top {byes} seeds skip the first round', { byes })
  yield msg('Best of {bestOf}', { bestOf: stage.bestOf ?? 1 })
  for (const { name, bestOf } of longerRounds(stage)) yield msg('{round}: best of {bestOf}', { round: name, bestOf })
}

/** What entrants are told of a stage's format and duel settings. */
export function* describeStageChanges(old: StagePlan, planned: StagePlan): Generator<Words> {
  const before = { ...USUAL_DUEL_SETTINGS, ...old }
  const after = { ...USUAL_DUEL_SETTINGS, ...planned }
  const changed = (setting: keyof typeof after) => JSON.stringify(before[setting]) !== JSON.stringify(after[setting])
  const { format = 'points' } = after
  const stage = shownStageName(after.name)
  if (changed('format')) {
    yield msg('The format of {stage} is now {format}, not {before}', {
      stage,
      format: FORMAT_LABELS[format],
      before: FORMAT_LABELS[before.format ?? 'points'],
    })
  }
  if (changed('bestOf')) {
    yield msg('A duel of {stage} is now best of {bestOf}, not {before}', {
      stage,
      bestOf: after.bestOf,
      before: before.bestOf,
    })
  }
  if (isElimination(after)) {
    const closing = Math.max(before.closingBestOf.length, after.closingBestOf.length)
    for (let fromLast = 0; fromLast < closing; fromLast++) {
      const games = after.closingBestOf[fromLast] ?? after.bestOf
      const gamesBefore = before.closingBestOf[fromLast] ?? before.bestOf
      const isSaid = games === gamesBefore && !changed('bestOf')
      if (isSaid) continue
      const round = closingRoundName(after, fromLast)
      yield msg('{round} of {stage}: now best of {bestOf}', { round, stage, bestOf: games })
    }
  }
  if (changed('thirdPlace') && format === 'singleElimination') {
    yield after.thirdPlace
      ? msg('{stage} now has a duel for third place', { stage })
      : msg('{stage} no longer has a duel for third place', { stage })
  }
  if (changed('grandFinalReset') && format === 'doubleElimination') {
    yield after.grandFinalReset
      ? msg("The grand final of {stage} is now played again if the lower bracket's winner takes it", { stage })
      : msg('The grand final of {stage} is now played once', { stage })
  }
  if (changed('rounds') && format === 'swiss') {
    yield after.rounds
      ? msg('{stage} now has {rounds, plural, one {# round} other {# rounds}}', { stage, rounds: after.rounds })
      : msg('{stage} now has as many rounds as leave one side unbeaten', { stage })
  }
  if (format === 'roundRobin') {
    if (changed('groupSize')) {
      yield after.groupSize
        ? msg('A group of {stage} now holds up to {size}', { stage, size: after.groupSize })
        : msg('{stage} is now one group', { stage })
    }
    if (changed('legs')) {
      yield after.legs === 2
        ? msg('Sides now meet twice in {stage}', { stage })
        : msg('Sides now meet once in {stage}', { stage })
    }
    if (changed('draws')) {
      yield after.draws
        ? msg('A duel of {stage} may now end in a draw', { stage })
        : msg('A duel of {stage} can no longer end in a draw', { stage })
    }
  }
  if (changed('mapPool')) {
    yield after.mapPool.length > 0
      ? msg('The maps of {stage} are now {maps}', { stage, maps: after.mapPool.join(', ') })
      : msg('{stage} no longer has a map veto', { stage })
  }
  if (changed('readyMinutes')) {
    yield msg('A side now has {minutes, plural, one {# minute} other {# minutes}} to get ready in {stage}', {
      minutes: after.readyMinutes,
      stage,
    })
  }
  if (changed('vetoSeconds')) {
    yield msg('A turn of the veto in {stage} now lasts {seconds, plural, one {# second} other {# seconds}}', {
      stage,
      seconds: after.vetoSeconds,
    })
  }
  if (changed('reportMinutes')) {
    yield msg(
      'A report in {stage} now stands if it is not answered in {minutes, plural, one {# minute} other {# minutes}}',
      { stage, minutes: after.reportMinutes },
    )
  }
}
