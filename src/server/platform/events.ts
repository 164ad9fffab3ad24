import { randomUUID } from 'node:crypto'
import type { Driver, Tx } from './db/db.ts'
import { inBatches } from './db/rows.ts'

const CHANNEL = 'assemble'
/** A payload holds 8,000 bytes, and a topic is a UUID. */
const TOPICS_IN_A_NOTIFY = 200

export interface Change {
  /** What changed, as the ids of tournaments or players. */
  topics: ReadonlySet<string>
  name: string
}

export interface Subscriber {
  onChange(change: Change): void
  /** The link to the database dropped or came back. Changes may have been missed, so reload everything. */
  onGap(): void
}

export type Events = Awaited<ReturnType<typeof startEvents>>

/** Tells every process about a change, once its transaction has committed. */
export async function startEvents(driver: Driver) {
  const self = randomUUID()
  const subscribers: Subscriber[] = []
  let listening = false

  function deliver(name: string, topics: readonly string[]): void {
    const change = { name, topics: new Set(topics) }
    for (const subscriber of subscribers) subscriber.onChange(change)
  }

  await driver.listen(CHANNEL, {
    onMessage(payload) {
      const [from, name, ...topics] = payload.split(' ')
      if (from !== self && name) deliver(name, topics)
    },
    onConnection(connected) {
      if (connected === listening) return
      listening = connected
      for (const subscriber of subscribers) subscriber.onGap()
    },
  })

  return {
    /** This process hears of it before the writer gets an answer, so the writer's next read is never stale. */
    async publish(tx: Tx, name: string, topics: readonly string[]): Promise<void> {
      for (const batch of inBatches(topics, TOPICS_IN_A_NOTIFY)) {
        await tx.executeSql('select pg_notify($1, $2)', [CHANNEL, [self, name, ...batch].join(' ')])
      }
      tx.afterCommit(() => deliver(name, topics))
    },
    subscribe(subscriber: Subscriber): void {
      subscribers.push(subscriber)
    },
    isListening: () => listening,
  }
}
