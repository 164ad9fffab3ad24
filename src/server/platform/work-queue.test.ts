import { expect, test } from 'vitest'
import { createWorkQueue } from './work-queue.ts'

test('work runs in its turn, also after a failure, and only what is new is refused by a full queue', async () => {
  const throughQueue = createWorkQueue({ atOnce: 1, mostWaiting: 1, refusal: 'busy' })
  const started = []
  let failFirst
  const first = throughQueue(() => new Promise((_, reject) => (failFirst = reject)))
  const second = throughQueue(async () => started.push('second'))
  const begun = throughQueue(async () => started.push('begun'), { alreadyBegun: true })
  await expect(throughQueue(async () => started.push('late'))).rejects.toMatchObject({
    status: 429,
    retryAfterSeconds: 60,
  })
  expect(started).toEqual([])

  failFirst(new Error('Broken'))
  await Promise.all([expect(first).rejects.toThrow('Broken'), second, begun])
  expect(started).toEqual(['second', 'begun'])
})
