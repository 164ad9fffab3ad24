import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { observerLog } from '#rules/sheets/testing.ts'
import { SAMPLES } from '#testing/machine.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  drawByHand,
  namesOf,
  published,
  sendSheet,
  standings,
  tableOf,
  underWay,
} from '#testing/story.ts'

const site = siteForFile()
const NAMES = ['Soul', 'Godlike', 'Hydra', 'Orangutan']
const preview = async (cup, sheet, options) => (await sendSheet(cup, 'sheet-preview', sheet, options)).data
const killsByPlayer = async (cup) =>
  (await cup.host.call('GET /stages/:id/players', about(cup.stages[0]))).map(({ name, kills }) => `${name} ${kills}`)

async function withLineups(lineups, changes) {
  const cup = await published(site, changes)
  const teams = Object.entries(lineups).map(([name, players]) => ({
    name,
    players: players.map(([inGameName, gameUid]) => ({ inGameName, gameUid })),
  }))
  await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
  await draw(cup)
  return cup
}

test('a preview counts the teams, and tells what it doubts and passes over', async () => {
  const { cup } = await underWay(site, NAMES)
  expect((await preview(cup, 'gg all\n2. Soul - 13\n3. Hydra - 0\n5. Godlike - 1')).matches).toMatchObject([
    {
      teamCount: 3,
      lobbyCount: 4,
      passedOver: ['Row 1: "gg all" is passed over.'],
      warnings: [
        'No team has place 1, so the match has no winner.',
        'Soul has more kills (13) than opponents (12).',
        'Godlike has place 5 in a lobby of 4.',
      ],
    },
  ])
})

test('a correction that lists only the top says whose results it takes away', async () => {
  const { cup } = await underWay(site, NAMES)
  await sendSheet(cup, 'sheet', '1. Soul - 4\n2. Godlike - 1\n3. Hydra - 0\n4. Orangutan - 2')
  expect((await preview(cup, '1. Soul - 5\n2. Godlike - 1\n3. Hydra - 0')).matches).toMatchObject([
    {
      effect: 'corrects',
      warnings: ['This takes away the result of 1 team: Orangutan.'],
      changes: ['Soul: place 1, 4 kills → place 1, 5 kills', 'Orangutan: place 4, 2 kills → did not play'],
    },
  ])
})

test('over all groups, a name misspelt once gets its suggestion, and a filler is left out', async () => {
  const cup = await published(site, { slots: 6, lobbySize: 4, stages: [{ name: 'League' }] })
  const [soul, godlike, hydra, ...others] = await addTeams(cup, [...NAMES, 'Blind'])
  await drawByHand(cup, [soul, godlike, hydra], others)
  const sheets = ['1. Soul - 4\n2. Godlike - 1\n3. Hydra - 0', '1. Bots - 0\n2. Godlik - 3\n3. Soul - 0']
  expect((await preview(cup, sheets)).teams).toMatchObject([
    { key: 'bots', suggestions: [], absent: [{ name: 'Godlike' }, { name: 'Hydra' }] },
    { key: 'godlik', suggestions: [{ name: 'Godlike' }] },
  ])
  const teams = { bots: 'skip', godlik: godlike._id }
  expect(await preview(cup, sheets, { teams })).toMatchObject({
    faults: [],
    matches: [{ file: 'results-1' }, { label: 'Match 2', teamCount: 2, warnings: [] }],
    rows: [{ total: 19 }, { name: 'Godlike', total: 16 }, { total: 5 }],
  })
  await sendSheet(cup, 'sheet', sheets, { teams })
  expect((await tableOf(site, cup)).slice(0, 3)).toEqual(['1 Soul 19', '2 Godlike 16', '3 Hydra 5'])
})

test('a log finds its teams and players by UID, whatever it calls them', async () => {
  const cup = await withLineups(
    {
      Soul: [
        ['Asha', '5100000001'],
        ['Ravi', '5100000002'],
        ['Mira', '5100000003'],
      ],
      Hydra: [
        ['Dev', '5100000004'],
        ['Zoya', '5100000005'],
      ],
    },
    { game: 'FREEFIRE' },
  )
  const log = observerLog(
    ['Hydra', ['SL•Asha', 5100000001, 3], ['R', 5100000002, 0], ['Guest', 5100000009, 1]],
    ['', ['D3V', 5100000004, 2], ['Zoya', 5100000005, 0]],
  )
  expect(await preview(cup, log)).toMatchObject({
    teams: [],
    matches: [{ warnings: ['Guest, with UID 5100000009, is not in the line-up of Soul.'] }],
  })
  await sendSheet(cup, 'sheet', log)
  expect(await tableOf(site, cup)).toEqual(['1 Soul 16', '2 Hydra 11'])
  expect((await killsByPlayer(cup)).slice(0, 3)).toEqual(['Asha 3', 'Dev 2', 'Guest 1'])
  expect((await preview(cup, log)).matches).toMatchObject([{ effect: 'unchanged' }])
})

test('columns are asked for once, and then known to that organization alone', async () => {
  const { cup } = await underWay(site, NAMES)
  const { cup: rival } = await underWay(site, NAMES)
  const columns = { team: 'Equipo', placement: 'Puesto', kills: 'Bajas' }
  const sheet = 'Equipo,Puesto,Bajas\nSoul,1,4\nHydra,2,0'
  await preview(cup, sheet, { columns })
  expect(await sendSheet(cup, 'sheet-preview', sheet)).toMatchObject({
    code: 'invalid_sheet',
    table: { isKnown: false },
  })
  await sendSheet(cup, 'sheet', sheet, { columns })
  const next = 'Bajas;Puesto;Equipo\n9;1;Hydra\n0;2;Soul'
  expect(await preview(cup, next)).toMatchObject({ table: { columns }, rows: [{ name: 'Hydra', total: 19 }, {}] })
  expect((await sendSheet(rival, 'sheet-preview', next)).code).toBe('invalid_sheet')
})

test('an overall table is refused as what it is', async () => {
  const { cup } = await underWay(site, NAMES)
  const sheet = 'Rank,Team,Matches,Kills,Total\n1,Soul,3,9,30\n2,Hydra,3,1,12'
  expect((await sendSheet(cup, 'sheet', sheet)).message).toMatch(/^This is an overall table/)
  expect((await standings(site, cup)).matchesPlayed).toBe(0)
})

describe.skipIf(!SAMPLES)('real exports', () => {
  const sample = (...path) => readFileSync(join(SAMPLES, 'exports', ...path))
  const everyFileOf = (folder) => readdirSync(join(SAMPLES, 'exports', folder)).map((name) => sample(folder, name))
  const dayOne = () => JSON.parse(readFileSync(join(SAMPLES, 'free-fire-day-1.expected.json'), 'utf8'))
  const freeFire = async () => (await underWay(site, namesOf(dayOne()), { game: 'FREEFIRE' })).cup
  const columns = { team: 'Equipo', placement: 'Puesto', kills: 'Bajas', match: 'Partida' }

  test.each([
    ['observer logs', () => everyFileOf('observer'), {}, 'TRAP 22'],
    ['stats exports', () => everyFileOf('players'), {}, 'TRAP 22'],
    ['Hindi headings', () => sample('hindi.csv'), {}, undefined],
    ['named columns', () => sample('own-headings.csv'), { columns }, undefined],
  ])("%s give day 1's table", async (_, sheets, options, mvp) => {
    const cup = await freeFire()
    expect((await sendSheet(cup, 'sheet', sheets(), options)).data).toEqual({ message: '6 results saved' })
    expect((await standings(site, cup)).rows).toMatchObject(dayOne())
    expect((await killsByPlayer(cup))[0]).toBe(mvp)
  })

  test('each trap is seen', async () => {
    const cup = await freeFire()
    const send = (...path) => sendSheet(cup, 'sheet-preview', sample(...path))
    const matchOf = async (name) => (await send('traps', name)).data.matches[0]
    expect((await send('own-headings.csv')).table.headings).toEqual(['Partida', 'Equipo', 'Puesto', 'Bajas'])
    expect((await send('traps', 'overall-table.csv')).message).toContain('overall table')
    expect(await matchOf('trophy-for-first.txt')).toMatchObject({ teamCount: 12, warnings: [] })
    expect((await matchOf('place-missing.txt')).warnings).toEqual(['No team has place 4.'])
    expect((await matchOf('too-many-kills.txt')).warnings).toEqual([
      expect.stringContaining('INTZ has more kills (110)'),
    ])
  })
})

test("each group's first file goes to its own first match", async () => {
  const cup = await published(site, { slots: 4, lobbySize: 2, stages: [{ name: 'League' }] })
  const [soul, godlike, ...others] = await addTeams(cup, NAMES)
  const [, second] = await drawByHand(cup, [soul, godlike], others)
  const first = await addMatch(cup, second)
  await addMatch(cup, second)
  const { matches } = await preview(cup, ['1. Soul - 4\n2. Godlike - 1', '1. Hydra - 0\n2. Orangutan - 2'])
  expect(matches[1].matchId).toBe(first._id)
})
