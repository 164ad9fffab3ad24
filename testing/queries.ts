import pg from 'pg'
import { vi } from 'vitest'

/** What a process does by itself: its heartbeat, setting up a connection, and looking for jobs. */
const isUpkeep = (text) =>
  text === 'select 1' || text.startsWith('set ') || (/pgboss/.test(text) && !/insert/i.test(text))

/** How many other queries this process sends to PostgreSQL during `work`. */
export async function queriesDuring(work) {
  const queries = vi.spyOn(pg.Client.prototype, 'query')
  try {
    await work()
    return queries.mock.calls.filter(([query]) => !isUpkeep(query.text ?? query)).length
  } finally {
    queries.mockRestore()
  }
}
