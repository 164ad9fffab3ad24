import { msg, type Words } from '#rules/messages.ts'

// `shift` is in minutes, and negative for an earlier start.

const wayOf = (shift: number) => (shift > 0 ? 'later' : 'earlier')

/** Without `by`, the reader made it. */
export function describeEarlierShift(shift: number, count: number, time: Words, by?: Words): Words {
  const minutes = Math.abs(shift)
  const way = wayOf(shift)
  if (!by)
    return msg(
      'You already moved {count, plural, one {# match} other {# matches}} {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}, on {time}',
      { count, minutes, way, time },
    )
  return msg(
    '{person} already moved {count, plural, one {# match} other {# matches}} {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}, on {time}',
    { person: by, count, minutes, way, time },
  )
}

export function describeComingShiftOfDuels(shift: number, count: number): Words {
  return msg(
    '{count, plural, one {# duel} other {# duels}} will start {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}',
    { count, minutes: Math.abs(shift), way: wayOf(shift) },
  )
}

export function describeComingShift(shift: number, count: number, groups: number): Words {
  return msg(
    '{count, plural, one {# match} other {# matches}} of {groups, plural, one {# group} other {# groups}} will start {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}',
    { count, groups, minutes: Math.abs(shift), way: wayOf(shift) },
  )
}

export function describeShift(shift: number, count: number, stage: Words): Words {
  return msg(
    'Moved {count, plural, one {# match} other {# matches}} of {stage} {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}',
    { count, stage, minutes: Math.abs(shift), way: wayOf(shift) },
  )
}

export function describeShiftToPlayers(shift: number, tournament: string, stage: Words): Words {
  return msg(
    '{tournament}, {stage}: your matches start {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}',
    { tournament, stage, minutes: Math.abs(shift), way: wayOf(shift) },
  )
}

export function describeShiftToReferees(shift: number, tournament: string, person: Words): Words {
  return msg(
    '{tournament}: {person} moved matches of your lobbies {minutes, plural, one {# minute} other {# minutes}} {way, select, later {later} other {earlier}}',
    { tournament, person, minutes: Math.abs(shift), way: wayOf(shift) },
  )
}
