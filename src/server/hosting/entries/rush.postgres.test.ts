import { afterAll, beforeAll, expect, onTestFinished, vi } from 'vitest'
import { withoutTournamentLock } from '#testing/controls.ts'
import { POSTGRES_URL } from '#testing/machine.ts'
import { siteForFile, startSite, testOnPostgres as test } from '#testing/site.ts'
import { enterSolo, player, published, slotsTaken, times } from '#testing/story.ts'
import * as queries from './queries.ts'

const site = siteForFile()
let second
let players

beforeAll(async () => {
  if (!POSTGRES_URL) return
  second = await startSite(site.settings)
  players = (await times(100, () => player(site))).map((person, index) => (index % 2 ? person.at(second.url) : person))
})
afterAll(() => second?.stop())

const rush = (cup) => Promise.all(players.map((person) => enterSolo(cup, person)))

test.each([
  ['free', 0, 'confirmed'],
  ['paid', 4900, 'held'],
])('100 players at once, through two servers, for 10 %s slots get exactly 10', async (_, entryFee, status) => {
  const cup = await published(site, { mode: 'solo', slots: 10, entryFee })
  const answers = await rush(cup)
  const admitted = answers.filter((answer) => answer.status === 200).map(({ data }) => data.entryId)
  const { entries } = await site.visitor().call('GET /tournaments/:id/entries', { ...cup, query: { status } })

  expect(admitted).toHaveLength(10)
  expect(answers.filter(({ status, code }) => status === 409 && code === 'tournament_full')).toHaveLength(90)
  expect(entries.map(({ _id }) => _id).sort()).toEqual(admitted.sort())
  expect(await slotsTaken(cup)).toBe(10)
})

test('the control: without the lock, a rush oversells', async () => {
  const cup = await published(site, { mode: 'solo', slots: 5 })
  withoutTournamentLock()
  // The step between counting and inserting waits until six have counted, three in each server. The lock forbids that.
  let counted = 0
  const paused = vi.spyOn(queries, 'findExistingEntry').mockImplementation(async () => {
    counted += 1
    await vi.waitUntil(() => counted > 5, { timeout: 30_000 })
  })
  onTestFinished(() => paused.mockRestore())
  await rush(cup)
  expect(await slotsTaken(cup)).toBeGreaterThan(5)
})
