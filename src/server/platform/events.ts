import { randomBytes, randomUUID } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { Driver, Tx } from './db/db.ts'
import { inBatches } from './db/rows.ts'

const CHANNEL = 'assemble_changes'
/** A payload holds 8,000 bytes, and each is a UUID. */
const IDS_IN_A_NOTIFY = 200
/** Those of a transaction that was undone are never delivered, so they have to be pushed out. */
const MOST_UNDELIVERED = 1000

export interface Change {
  /** The same in every process. */
  id: string
  /** What changed, as the ids of tournaments or players. */
  topics: ReadonlySet<string>
  name: string
  /** The groups of the tournament that it is confined to. Absent where it may concern any of them. */
  groupIds?: ReadonlySet<string>
}

interface Message {
  id: string
  name: string
  topics: readonly string[]
  groupIds?: readonly string[]
}

export interface Subscriber {
  onChange(change: Change): void
  /** The link to the database dropped or came back. Changes may have been missed, so reload everything. */
  onGap(): void
}

const newId = () => randomBytes(6).toString('base64url')

export type Events = Awaited<ReturnType<typeof startEvents>>

/** Tells every process about a change, once its transaction has committed. */
export async function startEvents(driver: Driver) {
  const self = randomUUID()
  const subscribers: Subscriber[] = []
  const undelivered = new LRUCache<string, () => void>({ max: MOST_UNDELIVERED })
  let listening = false

  function deliver({ id, name, topics, groupIds }: Message): void {
    const change = { id, name, topics: new Set(topics), groupIds: groupIds && new Set(groupIds) }
    for (const subscriber of subscribers) subscriber.onChange(change)
  }

  /** On the commit's answer, or on this process's own NOTIFY if that comes first, since the answer can get lost. */
  function deliverOnCommit(tx: Tx, message: Message): void {
    let delivered = false
    function deliverOnce(): void {
      if (delivered) return
      delivered = true
      undelivered.delete(message.id)
      deliver(message)
    }
    undelivered.set(message.id, deliverOnce)
    tx.afterCommit(deliverOnce)
  }

  await driver.listen(CHANNEL, {
    onMessage(payload) {
      const { from, ...message }: Message & { from: string } = JSON.parse(payload)
      if (from === self) undelivered.get(message.id)?.()
      else deliver(message)
    },
    onConnection(connected) {
      if (connected === listening) return
      listening = connected
      for (const subscriber of subscribers) subscriber.onGap()
    },
  })

  async function notify(tx: Tx, message: Message): Promise<void> {
    await tx.executeSql('select pg_notify($1, $2)', [CHANNEL, JSON.stringify({ ...message, from: self })])
  }

  return {
    /** This process hears of it before the writer gets an answer, so the writer's next read is never stale. */
    async publish(tx: Tx, name: string, topics: readonly string[]): Promise<void> {
      const message = { id: newId(), name, topics }
      for (const batch of inBatches(topics, IDS_IN_A_NOTIFY)) await notify(tx, { ...message, topics: batch })
      deliverOnCommit(tx, message)
    },
    /** The same, for a change to some groups of one tournament. */
    async publishInGroups(tx: Tx, name: string, tournamentId: string, groupIds: readonly string[]): Promise<void> {
      const message = { id: newId(), name, topics: [tournamentId], groupIds }
      for (const batch of inBatches(groupIds, IDS_IN_A_NOTIFY)) await notify(tx, { ...message, groupIds: batch })
      if (groupIds.length > 0) deliverOnCommit(tx, message)
    },
    subscribe(subscriber: Subscriber): void {
      subscribers.push(subscriber)
    },
    isListening: () => listening,
    catchUp: driver.catchUp,
  }
}
