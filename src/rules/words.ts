/** "1 team", "12 teams", "2 matches". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-IN')} ${count === 1 ? one : many}`
}

/** "A and B", "A, B, C and 2 more". */
export function listed(items: readonly { name: string }[], most = 4): string {
  const names = items.map(({ name }) => name)
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(' and ')
}
