import { expect, vi } from 'vitest'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'

const site = siteForFile()

test('both sides of a deadlock go through, and each has its effects once', async () => {
  let holding = 0
  const effects = []
  const lockBoth = (first, second) =>
    site.ctx.db.transact(async (tx) => {
      tx.afterCommit(() => effects.push(first))
      await tx.executeSql('select pg_advisory_xact_lock($1)', [first])
      holding++
      await vi.waitUntil(() => holding >= 2, { timeout: 30_000 })
      await tx.executeSql('select pg_advisory_xact_lock($1)', [second])
    })
  await Promise.all([lockBoth(1, 2), lockBoth(2, 1)])
  expect([holding, effects.sort()]).toEqual([3, [1, 2]])
})

test("the tests' own watch refuses a query that goes around its transaction", async () => {
  const { db } = site.ctx
  await expect(db.transact(() => db.executeSql('select 1'))).rejects.toThrow('went around its transaction')
})
