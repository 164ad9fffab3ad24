import { joined, msg, namesOf, type Words } from './messages.ts'

// The names that we make up are stored in English, which is what programs and the readers of sheets go by.

/** A group's stored name, for a person to read. */
export function shownGroupName(name: string): Words {
  const number = /^Group (\d+)$/.exec(name)?.[1]
  return number ? msg('Group {number}', { number }) : name
}

export function namesOfGroups(groups: readonly { name: string }[]): Words {
  return namesOf(groups.map(({ name }) => ({ name: shownGroupName(name) })))
}

export const SUGGESTED_STAGE_NAMES = /* @__PURE__ */ new Map<string, Words>([
  ['Main event', msg('Main event')],
  ['Qualifier', msg('Qualifier')],
  ['Knockout', msg('Knockout')],
  ['Semi-final', msg('Semi-final')],
  ['Final', msg('Final')],
  ['Groups', msg('Groups')],
  ['League', msg('League')],
  ['Swiss', msg('Swiss')],
  ['Play-offs', msg('Play-offs')],
  ['Scrim', msg('Scrim')],
])

/** A stage's stored name, for a person to read. One that its organizer made up stays as it is. */
export function shownStageName(name: string): Words {
  const number = /^Round (\d+)$/.exec(name)?.[1]
  return number ? msg('Round {number}', { number }) : (SUGGESTED_STAGE_NAMES.get(name) ?? name)
}

/** A match's stored name, or its label in a sheet, for a person to read. A code such as M01 stays as it is. */
export function shownMatchName(name: string): Words {
  const replayed = /^(.+) replay$/.exec(name)?.[1]
  if (replayed) return msg('{match} replay', { match: shownMatchName(replayed) })
  if (!/\b(?:Match|Day) \d/.test(name)) return shownDuelName(name) ?? name
  return joined(name.split(', ').map(shownPartOfLabel), ', ')
}

function shownPartOfLabel(part: string): Words {
  const [, unit, number] = /^(Match|Day) (\d+)$/.exec(part) ?? []
  if (!number) return part
  return unit === 'Day' ? msg('Day {number}', { number }) : msg('Match {number}', { number })
}

const NAMED_ROUNDS = /* @__PURE__ */ new Map<string, Words>([
  ['Final', msg('Final')],
  ['Semi-final', msg('Semi-final')],
  ['Quarter-final', msg('Quarter-final')],
  ['Upper final', msg('Upper final')],
  ['Upper semi-final', msg('Upper semi-final')],
  ['Lower final', msg('Lower final')],
  ['Lower semi-final', msg('Lower semi-final')],
  ['Third place', msg('Third place')],
  ['Grand final', msg('Grand final')],
  ['Grand final reset', msg('Grand final reset')],
])

function shownRoundName(name: string): Words | undefined {
  const [, kind, number] = /^(Round|Upper round|Lower round) (\d+)$/.exec(name) ?? []
  if (!number) return NAMED_ROUNDS.get(name)
  if (kind === 'Upper round') return msg('Upper round {number}', { number })
  if (kind === 'Lower round') return msg('Lower round {number}', { number })
  return msg('Round {number}', { number })
}

/** Reads back what `duelName` gives in English. */
function shownDuelName(name: string): Words | undefined {
  const [, storedRound = '', duel, number = ''] = /^(.+?)(, duel)? (\d+)$/.exec(name) ?? []
  const round = shownRoundName(storedRound)
  if (!round) return shownRoundName(name)
  return duel ? msg('{round}, duel {number}', { round, number }) : msg('{round} {number}', { round, number })
}

/** For a match that a sheet adds. */
export const NO_MAP = 'Map not given'

/** A duel's match has its length in place of a map. */
export function shownMapName(map: string): Words {
  const bestOf = /^Best of (\d+)$/.exec(map)?.[1]
  if (bestOf) return msg('Best of {bestOf}', { bestOf })
  return map === NO_MAP ? msg('Map not given') : map
}
