import { expect, test } from 'vitest'
import { times } from '#testing/story.ts'
import { sharedReads } from './share-read.ts'

test('those who come during a read share the next, and so see what was written before they came', async () => {
  const share = sharedReads({ events: {} })
  let stored = 'old'
  let reads = 0
  async function read() {
    reads++
    return stored
  }
  const first = share('key', read)
  stored = 'new'
  expect(await Promise.all([first, times(3, () => share('key', read))])).toEqual(['old', ['new', 'new', 'new']])
  expect(reads).toBe(2)
})

test('a read that fails or hangs does not take the next with it, and keys are apart', async () => {
  const share = sharedReads({ events: {} })
  void share('hangs', () => new Promise(() => {}))
  const failed = share('fails', () => Promise.reject(new Error('Gone'))).catch(({ message }) => message)
  const later = ['hangs', 'fails'].map((key) => share(key, async () => key))
  expect(await Promise.all([failed, ...later])).toEqual(['Gone', 'hangs', 'fails'])
})

test('reads that fail one after the other fail only for those who asked', async () => {
  const share = sharedReads({ events: {} })
  const away = () => Promise.reject(new Error('The database is away'))
  const outcomes = await Promise.allSettled([1, 2, 3].map(() => share('key', away)))
  expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected'])
  expect(await share('key', async () => 'back')).toBe('back')
})
