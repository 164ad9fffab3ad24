import type { Id } from '#rules/ids.ts'
import type { Config } from './config.ts'
import type { Db, Driver } from './db/db.ts'
import type { Events } from './events.ts'
import type { Gateway } from './gateway/gateway.ts'
import type { Google } from './google.ts'
import type { Jobs } from './jobs.ts'
import type { Log } from './log.ts'
import type { Secrets } from './secrets.ts'

export type Clock = () => Date

/** Everything an action may touch outside itself. */
export interface Context {
  config: Config
  /** Where a link in a mail leads. */
  origin: string
  clock: Clock
  db: Db
  databaseAnswers: Driver['answers']
  log: Log
  secrets: Secrets
  jobs: Pick<Jobs, 'enqueue'>
  events: Events
  /** Absent where the site takes no payments. */
  gateway?: Gateway
  /** Absent where the operator has not connected it. */
  google?: Google
  /** Who is acting, for the log of changes. Absent for what the site does by itself. */
  actorId?: Id<'user'>
  /** That of the actor's request. For mail to someone without an account. */
  language?: string
}

export function secondsAfter(instant: Date, seconds: number): Date {
  return new Date(instant.getTime() + seconds * 1000)
}

/** For what the features of one running site share, such as a cache. Copies of a context lead to the same one. */
export function oncePerSite<T>(make: (ctx: Context) => T): (ctx: Context) => T {
  const made = new WeakMap<Events, T>()
  return (ctx) => {
    const thing = made.get(ctx.events) ?? make(ctx)
    made.set(ctx.events, thing)
    return thing
  }
}
