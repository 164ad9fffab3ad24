import { isDeepStrictEqual } from 'node:util'
import { stageColumns } from '#hosting/tournaments/index.ts'
import { anyOfDomains } from '#rules/admission.ts'
import { USUAL_DUEL_SETTINGS } from '#rules/duels/settings.ts'
import { describeStageChanges } from '#rules/duels/stage-words.ts'
import { joined, msg, timeOf, type Words } from '#rules/messages.ts'
import { formatMoney } from '#rules/money.ts'
import { tieBreakOrder } from '#rules/scoring.ts'
import { describeSplit, promisedSplits } from '#rules/shared-prizes.ts'
import { shownStageName } from '#rules/shown-names.ts'
import { prizeTermsOf } from './prize-terms.ts'
import { changesAny, type Revision } from './revision.ts'

// Each sentence reads the same in the preview, the log, the entrants' notice and the public list.

const price = (paise: number) => (paise > 0 ? formatMoney(paise) : msg('free##price'))

/** What entrants are told. Check-in and refunds add their own sentences, since those also follow from the start. */
export function describePublicChanges(revision: Revision): Words[] {
  return [...basics(revision), ...format(revision), ...money(revision), ...admission(revision), ...texts(revision)]
}

/** What only the staff's log has. It never has the entry code. */
export function describePrivateChanges(revision: Revision): Words[] {
  const { before, after, changed } = revision
  const sentences: Words[] = []
  if (before.drawnAt && changesAny(revision, 'registrationOpensAt', 'registrationClosesAt')) {
    sentences.push(msg('The dates of registration have changed, but it stays closed, since the groups are drawn'))
  }
  if (changed.has('overview')) sentences.push(msg('The overview has changed'))
  if (changed.has('rulesAndRegulations') && !rewordsRules(revision))
    sentences.push(msg('The layout of the rules has changed'))
  if (changed.has('bannerUrl')) sentences.push(msg('The banner has changed'))
  if (changed.has('listPrice')) sentences.push(msg('The list price has changed'))
  if (changed.has('firstSlot'))
    sentences.push(msg('Slots are now numbered from {firstSlot}', { firstSlot: after.firstSlot }))
  if (changed.has('entryCode') && before.entryCode && after.entryCode) sentences.push(msg('The entry code has changed'))
  if (changed.has('unlisted'))
    sentences.push(after.unlisted ? msg('It is now unlisted') : msg('It is now listed for everyone'))
  if (changesAny(revision, 'game', 'gameName', 'mode', 'teamSize'))
    sentences.push(msg('The game or the mode has changed'))
  if (changed.has('timeZone')) sentences.push(msg('Its time zone is now {timeZone}', { timeZone: after.timeZone }))
  return sentences
}

/** Spaces and line breaks change no rule. */
function rewordsRules({ before, after }: Revision): boolean {
  const wordsOf = (text: string) => text.replace(/\s+/g, ' ')
  return wordsOf(before.rulesAndRegulations) !== wordsOf(after.rulesAndRegulations)
}

/** The rules text, the scoring or the stages. A stage's new name changes no rule. */
export function changesRules(revision: Revision): boolean {
  const unnamed = (stages: Revision['stagesAfter']) => stages.map((stage) => ({ ...stage, name: '' }))
  const sameStages = isDeepStrictEqual(unnamed(stageColumns(revision.stagesBefore)), unnamed(revision.stagesAfter))
  return !sameStages || rewordsRules(revision) || changesAny(revision, 'scoring', 'lobbySize')
}

function* basics({ before, after, changed }: Revision): Generator<Words> {
  const at = (instant: Date) => timeOf(instant, after.timeZone)
  if (changed.has('name')) yield msg('{before} is now called {after}', { before: before.name, after: after.name })
  if (changed.has('startsAt'))
    yield msg('The event now starts on {after}, not on {before}', {
      after: at(after.startsAt),
      before: at(before.startsAt),
    })
  // After the draw these two decide nothing, and are mostly moved only to stay before the start.
  if (before.drawnAt) return
  if (changed.has('registrationOpensAt'))
    yield msg('Registration now starts on {time}', { time: at(after.registrationOpensAt) })
  if (changed.has('registrationClosesAt'))
    yield msg('Registration now ends on {time}', { time: at(after.registrationClosesAt) })
}

function* format(revision: Revision): Generator<Words> {
  const { before, after, changed } = revision
  if (changed.has('slots'))
    yield msg('It now has {after, plural, one {# slot} other {# slots}}, not {before}', {
      after: after.slots,
      before: before.slots,
    })
  if (changed.has('lobbySize') && !after.headToHead)
    yield msg('A lobby now holds {after}, not {before}', { after: after.lobbySize, before: before.lobbySize })
  if (changed.has('stages')) yield* stages(revision)
  if (changed.has('scoring')) yield* scoring(revision)
  if (changed.has('substitutes'))
    yield msg('A line-up may now have {substitutes, plural, one {# substitute} other {# substitutes}}', {
      substitutes: after.substitutes,
    })
  if (changed.has('roomReleaseMinutes')) {
    yield msg('Rooms now come out {roomReleaseMinutes, plural, one {# minute} other {# minutes}} before a match', {
      roomReleaseMinutes: after.roomReleaseMinutes,
    })
  }
  if (changed.has('disputeMinutes')) {
    yield after.disputeMinutes > 0
      ? msg('A result can now be disputed for {disputeMinutes, plural, one {# minute} other {# minutes}}', {
          disputeMinutes: after.disputeMinutes,
        })
      : msg('Results can no longer be disputed')
  }
}

/** The settings that `describeStageChanges` has words for. */
const DESCRIBED_APART = { ...USUAL_DUEL_SETTINGS, format: '' }

function* stages({ after, stagesBefore, stagesAfter }: Revision): Generator<Words> {
  const earlier = stageColumns(stagesBefore)
  const keepsCount = earlier.length === stagesAfter.length
  if (!keepsCount) {
    const names = joined(
      stagesAfter.map(({ name }) => shownStageName(name)),
      ', ',
    )
    yield msg('It now has {count, plural, one {# stage} other {# stages}}: {names}', {
      count: stagesAfter.length,
      names,
    })
  }
  for (const [index, stage] of stagesAfter.entries()) {
    const old = earlier[index]
    if (!old) return
    const { advancePerGroup, matches, day } = stage
    const name = shownStageName(stage.name)
    if (keepsCount && stage.name !== old.name) {
      yield msg('{before} is now called {after}', { before: shownStageName(old.name), after: name })
    }
    if (advancePerGroup && advancePerGroup !== old.advancePerGroup) {
      yield after.headToHead && !stage.groupSize
        ? msg('The top {advancePerGroup} of {name} now advance', { advancePerGroup, name })
        : msg('The top {advancePerGroup} of each group of {name} now advance', { advancePerGroup, name })
    }
    if (matches && matches !== old.matches)
      yield msg('{name} now has {matches, plural, one {# match} other {# matches}}', { name, matches })
    if (day && day !== old.day) yield msg('{name} is now on day {day}', { name, day })
    if (after.headToHead) yield* describeStageChanges(old, stage)
    const described = {
      ...old,
      name: stage.name,
      advancePerGroup,
      matches: matches ?? old.matches,
      day: day ?? old.day,
    }
    const isAllSaid = isDeepStrictEqual({ ...stage, ...DESCRIBED_APART }, { ...described, ...DESCRIBED_APART })
    if (!isAllSaid) yield msg('The format of {name} has changed, as the roadmap shows', { name })
  }
}

function* scoring({ before, after }: Revision): Generator<Words> {
  const { placementPoints, pointsPerKill, tieBreaks } = after.scoring
  if (placementPoints.join() !== before.scoring.placementPoints.join()) {
    yield placementPoints.length > 0
      ? msg('Places now score {points}', { points: placementPoints.join(', ') })
      : msg('Places no longer score')
  }
  if (pointsPerKill !== before.scoring.pointsPerKill) {
    yield msg('A kill now scores {after}, not {before}', { after: pointsPerKill, before: before.scoring.pointsPerKill })
  }
  if (tieBreaks.join() !== before.scoring.tieBreaks.join()) {
    const order = tieBreakOrder(tieBreaks)
    yield tieBreaks.length > 0
      ? msg('Ties now go by {order}', { order })
      : msg('Teams level on points now share a rank')
  }
}

/** The prizes, the last stage and the number of teams in it each have a part in what a shared rank wins. */
function* splits(revision: Revision): Generator<Words> {
  const { before, after } = prizeTermsOf(revision)
  const earlier = promisedSplits(before.prizePool, before.lastStage, before.teams).map(describeSplit)
  const later = promisedSplits(after.prizePool, after.lastStage, after.teams).map(describeSplit)
  if (isDeepStrictEqual(earlier, later)) return
  yield later.length > 0
    ? msg('The prizes are now split in another way')
    : msg('No prize is split any more: each place wins its own')
  yield* later
}

function* money(revision: Revision): Generator<Words> {
  const { before, after, changed } = revision
  if (changed.has('entryFee'))
    yield msg('Entry is now {after}, not {before}', { after: price(after.entryFee), before: price(before.entryFee) })
  if (changed.has('prizePool'))
    yield msg('The prizes have changed, and add up to {totalPrizepool}', {
      totalPrizepool: formatMoney(after.totalPrizepool),
    })
  yield* splits(revision)
  if (changed.has('refundPercent'))
    yield msg('A withdrawal now gets {refundPercent}% of the fee back', { refundPercent: after.refundPercent })
  if (changed.has('refundHours'))
    yield msg('Refunds now end {refundHours, plural, one {# hour} other {# hours}} before the start', {
      refundHours: after.refundHours,
    })
  if (!changesAny(revision, 'wildCardSlots', 'wildCardFee', 'wildCardStage')) return
  const stage = revision.stagesAfter.find(({ position }) => position === after.wildCardStage)
  yield stage
    ? msg('It now has {count, plural, one {# wild-card slot} other {# wild-card slots}} into {stage} ({price})', {
        count: after.wildCardSlots,
        stage: shownStageName(stage.name),
        price: price(after.wildCardFee),
      })
    : msg('It no longer has wild-card slots')
}

function* admission({ before, after, changed }: Revision): Generator<Words> {
  if (changed.has('needsApproval')) {
    yield after.needsApproval
      ? msg("New entries now need the organizer's approval")
      : msg('Entries no longer need approval')
  }
  if (changed.has('typedLineups')) {
    yield after.typedLineups
      ? msg('A captain may now type the line-up')
      : msg('Every player of a new entry now needs an account')
  }
  if (changed.has('questions')) yield msg('The questions for new entries have changed')
  if (changed.has('emailDomains')) {
    yield after.emailDomains.length > 0
      ? msg('A new entry now needs an email at {domains}', { domains: anyOfDomains(after.emailDomains) })
      : msg('Any email can now enter')
  }
  if (changed.has('tierIds')) {
    yield after.tierIds.length > 0
      ? msg('A new entry must now be in one of the tiers that the overview names')
      : msg('Teams of any tier, or of none, can now enter')
  }
  if (after.entryCode && !before.entryCode) yield msg('A new entry now needs an entry code')
  if (before.entryCode && !after.entryCode) yield msg('No entry code is needed any more')
}

function* texts(revision: Revision): Generator<Words> {
  if (rewordsRules(revision)) yield msg('The rules have changed')
  if (revision.changed.has('importantDetails')) yield msg('The important details have changed')
  if (changesAny(revision, 'streamingPlatform', 'streamingUrls')) yield msg('The stream has changed')
}
