import { ENTRY_EVENTS, type EventName, type Followed, type LiveChange, PLAYER_EVENTS } from '#contract/live.ts'
import type { Change } from '../events.ts'

/** Past this an event for a whole tournament's groups does not list them. */
const MOST_GROUPS_NAMED = 20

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
export function* addressesOf({ topics, groupIds, ...rest }: Change): Generator<Addressed> {
  const name = rest.name as EventName
  for (const _id of topics) {
    if (isAmong(PLAYER_EVENTS, name)) yield to('players', _id, { name, _id })
    else if (isAmong(ENTRY_EVENTS, name)) yield to('entries', _id, { name, _id })
    else if (!groupIds) yield to('tournaments', _id, { name, _id })
    else {
      for (const groupId of groupIds) yield to('groups', groupId, { name, _id, groupIds: [groupId] })
      const named = groupIds.size <= MOST_GROUPS_NAMED ? [...groupIds] : undefined
      yield to('everyGroupOf', _id, { name, _id, groupIds: named })
    }
  }
}
