import { expect, onTestFinished } from 'vitest'
import { lobbiesOf, nextWeek, slotsOf, startSeries } from '#testing/scrims.ts'
import { siteForFile, startSite, testOnPostgres as test } from '#testing/site.ts'
import { enterSolo, organizer, outcomes, player, times } from '#testing/story.ts'
import { runLobbies } from './lobbies.ts'

const site = siteForFile()

test('through two servers, a rush gives each number once, and the lobby is closed and followed once', async () => {
  const other = await startSite(site.settings)
  onTestFinished(other.stop)
  const host = await organizer(site)
  const players = await times(24, () => player(site))
  const week = nextWeek(site, [host, ...players])
  const otherWeek = nextWeek(other)
  await Promise.all([week.go(1, '12:00'), otherWeek.go(1, '12:00')])
  const series = await startSeries(site, { slots: 10 }, host)
  const [lobby] = await lobbiesOf(series)

  const answers = await outcomes(
    players.map((person, index) => enterSolo(lobby, index % 2 ? person : person.at(other.url))),
  )
  expect(answers).toEqual([...Array(10).fill('ok'), ...Array(14).fill('tournament_full')])
  expect((await slotsOf(lobby)).filter((line) => line.includes('player'))).toHaveLength(10)

  await Promise.all([week.go(1, '20:30'), otherWeek.go(1, '20:30'), runLobbies.run(other.ctx)])
  expect((await lobbiesOf(series)).map(({ status }) => status)).toEqual(['closed', 'upcoming'])
  expect([
    await site.sql('select count(*)::int from matches'),
    [...site.logs, ...other.logs].join().includes('could not take'),
  ]).toEqual([[{ count: 2 }], false])
})
