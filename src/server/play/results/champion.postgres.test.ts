import { expect } from 'vitest'
import { proposeStages } from '#rules/planner.ts'
import { seededRandom, shuffled } from '#rules/random.ts'
import { siteForFile, testOnPostgres as test } from '#testing/site.ts'
import {
  addTeams,
  complete,
  draw,
  everyPage,
  exported,
  finishing,
  idsOf,
  matchesIn,
  namesOf,
  nextDraw,
  overviewOf,
  payoutsOf,
  postResult,
  published,
  rule,
  scheduleStage,
  voidMatch,
} from '#testing/story.ts'
import { worded } from '#testing/words.ts'

const site = siteForFile()
const random = seededRandom('champion')
const prizePool = [1, 2, 3].map((rank) => ({ rank, amount: 900_000 / rank }))

/** BGMI's table as its rule book has it, from what was noted on each team. It shares no code with the product. */
function naiveTable(teams) {
  const rows = teams.map(({ _id, name, played, adjustment, wonTie }) => {
    const sum = (measure) => played.reduce((total, finish) => total + measure(finish), 0)
    const wins = sum(({ placement }) => Number(placement === 1))
    const placementPoints = sum(({ placement }) => [10, 6, 5, 4, 3, 2, 1, 1][placement - 1] ?? 0)
    const kills = sum((finish) => finish.kills)
    const total = placementPoints + kills + adjustment
    const merit = [total, wins, placementPoints, kills, -played.at(-1).placement, wonTie]
    return {
      merit,
      figures: { entryId: _id, name, matches: played.length, wins, placementPoints, kills, adjustment, total },
    }
  })
  const beats = (a, b) => a.merit.map((figure, index) => figure - b.merit[index]).find(Boolean) > 0
  return rows
    .map((row) => ({ ...row.figures, rank: 1 + rows.filter((other) => beats(other, row)).length }))
    .sort((a, b) => a.rank - b.rank)
}

const byEntry = (rows) => Object.fromEntries(rows.map((row) => [row.entryId, row]))
const tableIn = (cup, query) => everyPage(site.visitor(), 'GET /tournaments/:id/standings', 'rows', { ...cup, query })

async function post(cup, match, teams, kills = teams.map(() => Math.floor(random() ** 3 * 9))) {
  const rows = finishing(teams, kills)
  expect((await postResult(cup, match, rows)).status).toBe(200)
  for (const [index, team] of teams.entries()) team.played.push(rows[index])
}

async function playWithReplay(cup, stage, group, [first, ...others]) {
  await postResult(cup, first, finishing(group.teams, [60]))
  await voidMatch(cup, first, { replayAt: site.inMinutes(100_000) })
  for (const match of others) await post(cup, match, shuffled(random, group.teams))
  await post(cup, (await matchesIn(cup, stage, { groupId: group._id })).at(-1), shuffled(random, group.teams))
}

/** The teams on either side of the cut take each other's places, and each misses the other's last match. */
async function playToATie(cup, { teams }, [first, second], cut) {
  const above = teams.slice(0, cut - 1)
  const [one, other] = teams.slice(cut - 1, cut + 1)
  const below = teams.slice(cut + 1)
  await post(cup, first, [...above, one, ...below], Array(cut).fill(20))
  await post(cup, second, [...above, other, ...below], Array(cut).fill(20))
  return [one, other]
}

test('2,048 teams play to a champion, and every table and cut agrees with a naive computation', async () => {
  const cup = await published(site, { slots: 2048, prizePool, stages: worded(proposeStages(2048, 16, 5)) })
  const names = Array.from({ length: 2048 }, (_, index) => `Team ${index + 1}`)
  let alive = []
  for (let from = 0; from < 2048; from += 500) alive.push(...idsOf(await addTeams(cup, names.slice(from, from + 500))))

  const sizes = []
  let podium
  for (const stage of cup.stages) {
    const cut = stage.advancePerGroup ?? 3
    const { data: preview } = await nextDraw(cup)
    const groups = (await draw(cup, { fingerprint: preview.fingerprint })).map((group) => ({
      ...group,
      teams: group.entries.map((entry) => ({ ...entry, played: [], adjustment: 0, wonTie: 0 })),
    }))
    const everyone = groups.flatMap(({ teams }) => teams)
    expect(idsOf(everyone).sort()).toEqual(alive.sort())
    sizes.push(everyone.length)

    await scheduleStage(cup, stage, { rooms: 16, matches: 2 })
    const schedule = await matchesIn(cup, stage)
    const matchesOf = (group) => schedule.filter(({ groupId }) => groupId === group._id)
    const [tied, ...others] = groups
    for (const [index, group] of others.entries()) {
      if (index === 0) await playWithReplay(cup, stage, group, matchesOf(group))
      else for (const match of matchesOf(group)) await post(cup, match, shuffled(random, group.teams))
      if (index % 10 > 0) continue
      const leader = group.teams.find(({ _id }) => _id === naiveTable(group.teams)[0].entryId)
      await rule(cup, stage, leader, 'penalty', { points: 15 })
      leader.adjustment -= 15
    }
    const level = await playToATie(cup, tied, matchesOf(tied), cut)
    expect(byEntry(await tableIn(cup, { stageId: stage._id }))).toMatchObject(byEntry(naiveTable(everyone)))
    const { finished, ties } = await overviewOf(cup)
    expect([finished, ties.map(({ teams }) => namesOf(teams).sort())]).toEqual([true, [namesOf(level).sort()]])
    await expect(stage.advancePerGroup ? draw(cup) : complete(cup)).rejects.toThrow('level on every tie-break')

    await rule(cup, stage, level[1], 'tie')
    level[1].wonTie = 1
    podium = naiveTable(tied.teams)
    expect(byEntry(await tableIn(cup, { groupId: tied._id }))).toMatchObject(byEntry(podium))
    alive = groups.flatMap(({ teams }) =>
      naiveTable(teams).flatMap(({ rank, entryId }) => (rank <= cut ? entryId : [])),
    )
  }

  expect([sizes[0], sizes.at(-1), sizes.length, (await complete(cup)).status]).toEqual([2048, 16, 5, 'completed'])
  expect(await payoutsOf(cup)).toMatchObject(
    prizePool.map(({ amount }, at) => ({ name: podium[at].name, gross: amount })),
  )
  const linesIn = async (list) =>
    String(await exported(cup, list, { format: 'csv', stageId: cup.stages[0]._id }))
      .trim()
      .split('\n').length - 1
  expect([await linesIn('entries'), await linesIn('standings'), await linesIn('results')]).toEqual([2048, 2048, 4094])
}, 600_000)
