import pg from 'pg'
import { vi } from 'vitest'

/** What a process does by itself: its heartbeat, setting up a connection, and looking for jobs and due work. */
function isUpkeep(text) {
  const looksForJobs = text.includes('pgboss') && !/insert/i.test(text)
  return text === 'select 1' || text.startsWith('set ') || text.endsWith('as due') || looksForJobs
}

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
