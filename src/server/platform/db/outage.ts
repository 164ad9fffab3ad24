/**
 * The database did not answer, or not in time, which is no fault of the request. Not a `Refusal`, since an action may
 * take one of those for an answer. `unconfirmed` means that a change was sent, and may have been made.
 */
export class Outage extends Error {
  override readonly name = 'Outage'

  constructor(
    readonly kind: 'overloaded' | 'unavailable' | 'unconfirmed',
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause })
  }
}

/** Drizzle wraps whatever a query throws. */
export function outageIn(error: unknown): Outage | undefined {
  if (error instanceof Outage) return error
  return error instanceof Error ? outageIn(error.cause) : undefined
}
