interface CheckInTerms {
  startsAt: Date | string
  /** Minutes before the start. Null where the tournament has no check-in. */
  checkInOpens: number | null
  checkInCloses: number
}

export function checkInWindow({ startsAt, checkInOpens, checkInCloses }: CheckInTerms) {
  const before = (minutes: number) => new Date(new Date(startsAt).getTime() - minutes * 60_000)
  return checkInOpens === null ? undefined : { opensAt: before(checkInOpens), closesAt: before(checkInCloses) }
}

export function checkInHasOpened(terms: CheckInTerms, now: Date): boolean {
  const window = checkInWindow(terms)
  return window !== undefined && now >= window.opensAt
}
