import { randomUUID } from 'node:crypto'
import type { Driver, Tx } from './db/db.ts'

const CHANNEL = 'assemble'

export interface Change {
  /** What changed, such as a tournament's id. */
  topic: string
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

  function deliver(change: Change): void {
    for (const subscriber of subscribers) subscriber.onChange(change)
  }

  await driver.listen(CHANNEL, {
    onMessage(payload) {
      const [from, topic, name] = payload.split(' ')
      if (from !== self && topic && name) deliver({ topic, name })
    },
    onConnection(connected) {
      if (connected === listening) return
      listening = connected
      for (const subscriber of subscribers) subscriber.onGap()
    },
  })

  return {
    /** This process hears of it before the writer gets an answer, so the writer's next read is never stale. */
    async publish(tx: Tx, change: Change): Promise<void> {
      await tx.executeSql('select pg_notify($1, $2)', [CHANNEL, `${self} ${change.topic} ${change.name}`])
      tx.afterCommit(() => deliver(change))
    },
    subscribe: (subscriber: Subscriber) => void subscribers.push(subscriber),
    isListening: () => listening,
  }
}
