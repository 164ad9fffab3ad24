import pg from 'pg'
import { vi } from 'vitest'

/** How many queries this process sends to PostgreSQL during `work`. */
export async function queriesDuring(work) {
  const queries = vi.spyOn(pg.Client.prototype, 'query')
  try {
    await work()
    return queries.mock.calls.length
  } finally {
    queries.mockRestore()
  }
}
