import { Outage } from './outage.ts'
import { createPlaces, type Places } from './places.ts'

/** The most connections that wait for locks, however many are held and however many want them. */
const WAITING_AT_ONCE = 3

/** A statement did not get its lock. Its transaction is undone, and effects wait for a commit, so it can run again. */
export class Blocked extends Error {
  /** `statement` is its text and values, which are the same for all who lock one row in one way. */
  constructor(
    readonly statement: string,
    cause: unknown,
  ) {
    super('A lock was not free', { cause })
  }
}

/**
 * Those who were blocked at the same statement form a line in memory, and only its first asks the database again. So a
 * long write costs one more connection, and not one for each writer behind it.
 */
export function createLockWaits(mostMs: number) {
  const lines = new Map<string, Places>()
  const waitingPlaces = createPlaces(WAITING_AT_ONCE, 'a lock')

  async function tryUntil<T>(deadline: number, tryAgain: () => Promise<T>): Promise<T> {
    while (true) {
      try {
        return await waitingPlaces.run(deadline, tryAgain)
      } catch (error) {
        if (!(error instanceof Blocked)) throw error
        if (performance.now() > deadline)
          throw new Outage('overloaded', 'The wait for a lock was too long', error.cause)
      }
    }
  }

  return async function waitInLine<T>({ statement }: Blocked, tryAgain: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + mostMs
    const line = lines.get(statement) ?? createPlaces(1, 'a lock')
    lines.set(statement, line)
    try {
      return await line.run(deadline, () => tryUntil(deadline, tryAgain))
    } finally {
      if (line.isEmpty() && lines.get(statement) === line) lines.delete(statement)
    }
  }
}
