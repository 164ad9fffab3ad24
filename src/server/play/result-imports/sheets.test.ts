import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import { readSheet as readWorkbook } from 'read-excel-file/node'
import { describe, expect, test } from 'vitest'
import { SAMPLES } from '#testing/machine.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addMatch,
  addTeams,
  draw,
  drawByHand,
  enterSolo,
  exported,
  finishing,
  matchesIn,
  namesOf,
  overviewOf,
  playMatch,
  postResult,
  published,
  rule,
  saveUid,
  sendSheet,
  signUp,
  standings,
  tableOf,
  underWay,
  voidMatch,
} from '#testing/story.ts'

const site = siteForFile()
const NAMES = ['Soul', 'Godlike', 'Hydra']
const csv = (...rows) => ['Match,Team,Place,Kills', ...rows].join('\n')
const effectsOf = async (cup, sheet, options) =>
  (await sendSheet(cup, 'sheet-preview', sheet, options)).data.matches.map(({ effect }) => effect)

test('a preview offers a near miss and shows other totals, and the sheet is saved once the team is picked', async () => {
  const { cup, entries, match } = await underWay(site, NAMES)
  const sheet = 'Team,Place,Kills,Total\nSOUL,1,4,14\nGodlik,2,1,9\nHydra,3,0,5'
  const { data: preview } = await sendSheet(cup, 'sheet-preview', sheet)
  expect(preview).toMatchObject({
    teams: [{ name: 'Godlik', entryId: null, suggestions: [{ name: 'Godlike' }] }],
    matches: [{ matchId: match._id, effect: 'posts' }],
    differences: [{ name: 'Godlik', stated: 9, computed: 7 }],
    faults: ['Godlik is not a team of this stage'],
  })
  expect([(await sendSheet(cup, 'sheet', sheet)).code, (await standings(site, cup)).matchesPlayed]).toEqual([
    'invalid_sheet',
    0,
  ])
  await sendSheet(cup, 'sheet', sheet, { teams: { [preview.teams[0].key]: entries[1]._id } })
  expect(await tableOf(site, cup)).toEqual(['1 Soul 14', '2 Godlike 7', '3 Hydra 5'])
})

test("a sheet sent again changes nothing, a mended one corrects, and another day's is added", async () => {
  const { cup, match } = await underWay(site, NAMES)
  const sheet = csv('1,Soul,1,4', '1,Godlike,2,1', '1,Hydra,3,0')
  const { fingerprint } = (await sendSheet(cup, 'sheet-preview', sheet)).data
  const save = async (options) => sendSheet(cup, 'sheet', sheet, options)
  expect([
    (await save({ fingerprint })).data.message,
    (await save()).data.message,
    (await save({ fingerprint })).code,
  ]).toEqual(['1 result saved', '0 results saved', 'result_conflict'])
  const nextDay = csv('1,Hydra,1,2', '1,Soul,2,0', '1,Godlike,3,0')
  expect([
    await effectsOf(cup, sheet.replace('1,4', '1,5')),
    await effectsOf(cup, nextDay, { matches: { 0: match._id } }),
  ]).toEqual([['corrects'], ['corrects']])
  await sendSheet(cup, 'sheet', nextDay)
  expect(await tableOf(site, cup)).toEqual(['1 Soul 20', '2 Hydra 17', '3 Godlike 12'])
})

test("a sheet of players is unchanged until one's kills are", async () => {
  const { cup } = await underWay(site, NAMES)
  const sheetWith = (ace, bo) => `Match,Team,Player,Place,Kills\n1,Soul,Ace,1,${ace}\n1,Soul,Bo,1,${bo}\n1,Hydra,Cy,2,0`
  await sendSheet(cup, 'sheet', sheetWith(3, 1))
  expect([await effectsOf(cup, sheetWith(3, 1)), await effectsOf(cup, sheetWith(1, 3))]).toEqual([
    ['unchanged'],
    ['corrects'],
  ])
})

test('a running sheet leaves out a voided result, and asks about a match that has another', async () => {
  const { cup, match, groups } = await underWay(site, NAMES)
  const next = await addMatch(cup, groups[0])
  const first = ['1,Soul,1,4', '1,Godlike,2,1', '1,Hydra,3,0']
  await sendSheet(cup, 'sheet', csv(...first))
  const swapped = csv('1,Godlike,1,1', '1,Soul,2,4', '1,Hydra,3,0')
  expect((await sendSheet(cup, 'sheet-preview', swapped)).data.matches).toMatchObject([
    { matchId: next._id, doubt: 'M01 has another result. If this corrects it, pick M01.' },
  ])
  expect(await effectsOf(cup, swapped, { matches: { 0: 'skip' } })).toEqual(['skipped'])
  await voidMatch(cup, match, { replayAt: site.inMinutes(90) })
  await sendSheet(cup, 'sheet', csv(...first, '2,Hydra,1,0', '2,Soul,2,0', '2,Godlike,3,0'))
  expect(await tableOf(site, cup)).toEqual(['1 Hydra 10', '2 Soul 6', '3 Godlike 5'])
  expect((await matchesIn(cup, cup.stages[0])).map(({ hasResult }) => hasResult)).toEqual([false, true, false])
})

test("a sheet's correction keeps the players' kills that still add up", async () => {
  const { cup } = await underWay(site, NAMES)
  await sendSheet(cup, 'sheet', 'Team,Player,Place,Kills\nSoul,Ace,1,4\nSoul,Di,1,0\nGodlike,Bo,2,1\nHydra,Cy,3,2')
  await sendSheet(cup, 'sheet', csv('1,Soul,1,4', '1,Godlike,2,1', '1,Hydra,3,0'))
  expect(namesOf(await cup.host.call('GET /stages/:id/players', about(cup.stages[0])))).toEqual(['Ace', 'Bo', 'Di'])
})

test('where pools rotate, a sheet adds only matches that some pools could play', async () => {
  const cup = await published(site, {
    slots: 6,
    lobbySize: 4,
    stages: [{ name: 'League', pools: 3, poolsPerMatch: 2 }],
  })
  const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
  await drawByHand(cup, [a, b], [c, d], [e, f])
  expect((await sendSheet(cup, 'sheet', csv('1,A,1,0', '1,C,2,0', '1,E,3,0'))).message).toBe(
    'Match 1, from row 2, has teams of more pools than play in one match',
  )
  await sendSheet(cup, 'sheet', csv('1,A,1,0', '1,E,2,0'))
  expect(await matchesIn(cup, cup.stages[0])).toMatchObject([{ pools: [1, 3] }])
  expect(await overviewOf(cup)).toMatchObject({ finished: false, unscheduledGroups: 1 })
})

test('nothing of a sheet is saved when its last group is refused', async () => {
  const cup = await published(site, {
    slots: 4,
    lobbySize: 2,
    stages: [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }],
  })
  const [a, b, c, d] = await addTeams(cup, [...NAMES, 'Orangutan'])
  for (const group of await drawByHand(cup, [a, b], [c, d])) await playMatch(cup, group)
  await draw(cup)
  const [stage] = cup.stages
  const before = await tableOf(site, cup, { stageId: stage._id })
  const matches = await matchesIn(cup, stage)
  const sheet = csv('1,Soul,1,7', '1,Godlike,2,0', '2,Orangutan,1,0', '2,Hydra,2,0')
  expect((await sendSheet(cup, 'sheet', sheet, { matches: { ...matches.map(({ _id }) => _id) } })).code).toBe(
    'qualifiers_would_change',
  )
  expect((await sendSheet(cup, 'sheet', csv('1,Soul,1,7', '1,Hydra,2,0'))).message).toContain(
    'Row 3: Hydra is not in Group 01',
  )
  expect(await tableOf(site, cup, { stageId: stage._id })).toEqual(before)
})

test('a sheet over 5 MB or 2,000 matches is refused', async () => {
  const { cup } = await underWay(site)
  const long = csv(...Array.from({ length: 2001 }, (_, index) => `${index + 1},A,1,0`))
  expect((await sendSheet(cup, 'sheet-preview', long)).message).toContain('more than 2,000 matches')
  expect(await sendSheet(cup, 'sheet-preview', Buffer.alloc(5 * 2 ** 20 + 1, 'a'))).toMatchObject({
    status: 413,
    message: 'That is too large. The limit is 5 MB',
  })
})

describe.skipIf(!SAMPLES)('real results', () => {
  const sample = (...path) => readFileSync(join(SAMPLES, ...path))
  const filesIn = (folder) => (SAMPLES ? readdirSync(join(SAMPLES, folder)) : [])
  const dayOne = () => JSON.parse(sample('free-fire-day-1.expected.json'))
  const freeFire = async () => (await underWay(site, namesOf(dayOne()), { game: 'FREEFIRE' })).cup

  test.each(filesIn('sheets'))("%s gives day 1's table, and is unchanged when it is sent again", async (file) => {
    const cup = await freeFire()
    expect((await sendSheet(cup, 'sheet', sample('sheets', file))).data).toEqual({ message: '6 results saved' })
    expect((await standings(site, cup)).rows).toMatchObject(dayOne())
    expect(await effectsOf(cup, sample('sheets', file))).toEqual(Array(6).fill('unchanged'))
    const [mvp] = await cup.host.call('GET /stages/:id/players', about(cup.stages[0]))
    expect(mvp && `${mvp.name} ${mvp.kills}`).toBe(file === 'per-player.csv' ? 'TRAP 22' : undefined)
  })

  test.each(filesIn('bad'))('%s is refused with its rows named', async (file) => {
    const cup = await freeFire()
    expect(await sendSheet(cup, 'sheet', sample('bad', file))).toMatchObject({
      code: 'invalid_sheet',
      message: expect.stringMatching(/^Row \d+: /),
    })
    expect((await standings(site, cup)).matchesPlayed).toBe(0)
  })
})

const FORMULAS = ['=SUM(A1)', '+Plus', '-Minus', '@Home', '007']
const UID = '6749128374650192837'

test('in an export, names like formulas and long UIDs stay text, and negative points stay numbers', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await signUp(site)
  const entries = await addTeams(cup, FORMULAS)
  await saveUid(person, 'BGMI', UID)
  await enterSolo(cup, person)
  await playMatch(cup, (await draw(cup))[0], entries)
  await rule(cup, cup.stages[0], entries[0], 'penalty', { points: 13 })
  const cells = async (list) => (await readWorkbook(await exported(cup, list))).slice(1)
  const text = async (list) => String(await exported(cup, list, { format: 'csv' }))

  const book = await cells('entries')
  const lines = parse(await text('entries'), { bom: true, from_line: 2 })
  expect([book.map(([name]) => name), book[5]]).toEqual([[...FORMULAS, person.username], expect.arrayContaining([UID])])
  expect([lines.map(([name]) => name), lines[5]]).toEqual([
    [...FORMULAS.map((name) => `'${name}`), person.username],
    expect.arrayContaining([`'${UID}`]),
  ])
  expect(strFromU8(unzipSync(await exported(cup, 'entries'))['xl/worksheets/sheet1.xml'])).not.toContain('<f')
  expect((await cells('standings'))[4].slice(1, 10)).toEqual([5, '=SUM(A1)', 1, 1, 10, 0, 0, -13, -3])
  expect(await text('standings')).toContain(",5,'=SUM(A1),1,1,10,0,0,-13,-3,\r\n")
})

test.each(['xlsx', 'csv'])('the results exported as %s give the same table in another tournament', async (format) => {
  async function drawn() {
    const cup = await published(site, { lobbySize: 3 })
    await addTeams(cup, [...FORMULAS, 'टीम, "एक"'])
    return { cup, groups: await draw(cup, { method: 'snake' }) }
  }
  const { cup, groups } = await drawn()
  const { cup: copy } = await drawn()
  for (const [kills, group] of [...groups, ...groups].entries())
    await postResult(cup, await addMatch(cup, group), finishing(group.entries, [0, kills, 2 * kills]))
  const sheet = await exported(cup, 'results', { format })
  expect((await sendSheet(cup, 'sheet-preview', sheet)).data).toMatchObject({ faults: [], differences: [], teams: [] })
  expect(await effectsOf(cup, sheet)).toEqual(Array(4).fill('unchanged'))
  await sendSheet(copy, 'sheet', sheet)
  expect(await tableOf(site, copy)).toEqual(await tableOf(site, cup))
})
