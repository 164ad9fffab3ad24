/** How long a process that serves lets the database take. A command has no such limits, and neither has a migration. */
export const SERVING_LIMITS = {
  /** For a lock, at first. Then the connection is given back, and the wait goes on in memory. */
  firstLockMs: 100,
  /** For a lock, in all. Longer than the largest draw holds one, and shorter than a browser waits for its answer. */
  lockMs: 20_000,
  statementMs: 30_000,
  idleInTransactionMs: 60_000,
  connectionMs: 15_000,
}

export type Limits = typeof SERVING_LIMITS
