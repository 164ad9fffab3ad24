import { ENTRY_EVENTS, type EventName, type Followed, type LiveChange, PLAYER_EVENTS } from '#contract/live.ts'
import type { Change } from '../events.ts'

/** A way of following, such as one group or all of a tournament's. A player's events come by a token alone. */
export type Audience = keyof Followed | 'players'

/** One audience of one thing. Streams are filed under these. */
export type Topic = `${Audience} ${string}`

export interface Addressed {
  audience: Audience
  topic: Topic
  change: LiveChange
}

export type Subscription = Partial<Record<Audience, string[]>>

export function topicsOf(subscription: Subscription): Topic[] {
  const audiences = Object.keys(subscription) as Audience[]
  const topics = audiences.flatMap((audience) => subscription[audience]?.map((id): Topic => `${audience} ${id}`) ?? [])
  return [...new Set(topics)]
}

function to(audience: Audience, id: string, change: LiveChange): Addressed {
  return { audience, topic: `${audience} ${id}`, change }
}

const isAmong = (names: readonly string[], name: string) => names.includes(name)

/** Who is to hear of a change, and what each is told. */
export function* addressesOf({ id: changeId, topics, groupIds, ...rest }: Change): Generator<Addressed> {
  const name = rest.name as EventName
  for (const _id of topics) {
    if (isAmong(PLAYER_EVENTS, name)) yield to('players', _id, { name, changeId, _id })
    else if (isAmong(ENTRY_EVENTS, name)) yield to('entries', _id, { name, changeId, _id })
    else if (!groupIds) yield to('tournaments', _id, { name, changeId, _id })
    else {
      for (const groupId of groupIds) yield to('groups', groupId, { name, changeId, _id, groupId })
      yield to('everyGroupOf', _id, { name, changeId, _id, someGroups: true })
    }
  }
}

/** So many may reload in the same moment. A lobby is fewer. */
const RELOADS_AT_ONCE = 150
/** The time that each further page is given. A table of all groups changes with every result, so it can wait longer. */
const RELOAD_MS: Record<Audience, number> = { players: 3, entries: 2, groups: 1, tournaments: 6, everyGroupOf: 10 }
const LONGEST_SPREAD_MS = 60_000

/** The time over which so many viewers are asked to spread their reloads. */
export function spreadFor(audience: Audience, viewers: number): number | undefined {
  if (viewers <= RELOADS_AT_ONCE) return undefined
  return Math.min((viewers - RELOADS_AT_ONCE) * RELOAD_MS[audience], LONGEST_SPREAD_MS)
}
