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

/** A match's stored name, or its label in a sheet, for a person to read. A code such as M01 stays as it is. */
export function shownMatchName(name: string): Words {
  const replayed = /^(.+) replay$/.exec(name)?.[1]
  if (replayed) return msg('{match} replay', { match: shownMatchName(replayed) })
  if (!/\b(?:Match|Day) \d/.test(name)) return name
  return joined(name.split(', ').map(shownPartOfLabel), ', ')
}

function shownPartOfLabel(part: string): Words {
  const [, unit, number] = /^(Match|Day) (\d+)$/.exec(part) ?? []
  if (!number) return part
  return unit === 'Day' ? msg('Day {number}', { number }) : msg('Match {number}', { number })
}

/** For a match that a sheet adds. */
export const NO_MAP = 'Map not given'

export function shownMapName(map: string): Words {
  return map === NO_MAP ? msg('Map not given') : map
}
