import { useCall, useReloadEvery } from '#app/queries.ts'

const POLL_SECONDS = 2

/** What the pages say. It is asked for again until all of them have been read. */
export function useReading(matchId: string, pageUrls: string[]) {
  const pages = pageUrls.map((url) => url.split('/').at(-1)).join(',')
  const query = useCall('GET /matches/:id/reading', pages && { params: { id: matchId }, query: { pages } })
  const isWaiting = Boolean(pages) && query.data?.waiting !== 0
  useReloadEvery(isWaiting && !query.isFetching && POLL_SECONDS, 'GET /matches/:id/reading')
  return { isWaiting, progress: query.data, error: query.error, reading: isWaiting ? undefined : query.data }
}

export type ReadingState = ReturnType<typeof useReading>
