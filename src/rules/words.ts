/** "1 team", "12 teams", "2 matches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-IN')} ${count === 1 ? one : many}`
}

/** "Sat, 26 Dec, 7:30 pm IST", for text that is read outside a browser. */
export function localTime(instant: Date, timeZone: string): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const
  return instant.toLocaleString('en-IN', {
    ...day,
    hour: 'numeric',
    minute: '2-digit',
    timeZone,
    timeZoneName: 'short',
  })
}
