import { expect, test } from 'vitest'
import { joinRenamed } from './renamed.ts'

const entry = (tournamentId, nameKey, ...formerKeys) => ({ tournamentId, nameKey, formerKeys })

test('names are joined along a chain of renamings, even one that returns', () => {
  const common = joinRenamed([
    entry('mon', 'b', 'a'),
    entry('tue', 'c', 'b'),
    entry('wed', 'a', 'c'),
    entry('wed', 'x'),
  ])
  expect(new Set(['a', 'b', 'c'].map(common)).size).toBe(1)
  expect(common('x')).not.toBe(common('a'))
})

test('two names that met in a lobby stay two teams', () => {
  const common = joinRenamed([entry('mon', 'b', 'a'), entry('tue', 'a'), entry('tue', 'b')])
  expect(common('a')).not.toBe(common('b'))
})
