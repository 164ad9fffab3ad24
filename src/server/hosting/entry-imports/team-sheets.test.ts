import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'csv-parse/sync'
import { eq } from 'drizzle-orm'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { SAMPLES } from '#testing/machine.ts'
import { queriesDuring } from '#testing/queries.ts'
import { lobbiesOf, nextWeek, slotsOf, startSeries } from '#testing/scrims.ts'
import { siteForFile, testOnPostgres } from '#testing/site.ts'
import { enteredSquad, playersOf, retype, typedSquad } from '#testing/squads.ts'
import { about, addTeams, exported, namesOf, newsOf, published, saveUid, signUp, slotsTaken } from '#testing/story.ts'
import { FORM_HEADINGS, formRow, formRows, formSheet, importTeams, previewTeams, uidOf } from '#testing/team-sheets.ts'
import { entries, formsWhere } from '../entries/index.ts'

const site = siteForFile()
const squads = (changes = {}) => published(site, { mode: 'squad', slots: 16, ...changes })
const invite = (cup, ...teams) => cup.host.try('POST /tournaments/:id/entries', about(cup, { teams }))
const formOf = async ({ _id }) => (await formsWhere(site.ctx.db, eq(entries.id, _id))).get(_id)
const passOf = async (cup, entry) => (await cup.host.call('GET /entries/:id/pass', about(entry))).token
const linesOf = ({ teams }) =>
  teams.map(({ row, outcome, faults, notes }) => [row, outcome, ...faults, ...notes].join(' | '))

describe('teams that are sent as a list', () => {
  test('keep their players and contacts, short or long, and whoever has a UID is told', async () => {
    const cup = await squads()
    const long = typedSquad(5)
    const owner = await signUp(site)
    await saveUid(owner, 'BGMI', long.players[2].gameUid)
    const { data } = await invite(
      cup,
      { ...long, phone: '090000-00103', email: 'Cap@Example.com' },
      { ...typedSquad(1), phone: '' },
    )

    const players = await playersOf(data[0], cup.host)
    expect(players).toMatchObject(
      long.players.map((player, place) => ({ ...player, userId: null, substitute: place === 4 })),
    )
    expect(await playersOf(data[1], cup.host)).toHaveLength(1)
    expect(await formOf(data[0])).toMatchObject({ phone: '+919000000103', email: 'cap@example.com' })
    expect(await newsOf(owner)).toEqual([expect.stringContaining(`line-up of ${long.name}`)])
  })

  test('are all refused for a UID that plays already, or twice', async () => {
    const cup = await squads()
    const first = typedSquad()
    const copy = { name: 'Copy', players: [{ ...first.players[1], inGameName: 'Twin' }] }
    const refusal = {
      code: 'player_already_entered',
      message: `The UID of Twin, in Copy, already plays for ${first.name}. None was added`,
    }
    expect(await invite(cup, first, copy)).toMatchObject(refusal)
    await invite(cup, first)
    expect(await invite(cup, typedSquad(), copy)).toMatchObject(refusal)
    expect(await slotsTaken(cup)).toBe(1)
  })
})

test('a sheet with bad rows saves nothing and names each, until they are left out', async () => {
  const cup = await squads()
  const rows = [
    formRow(1),
    formRow(2).with(3, '5.3E+09'),
    formRow(3, 'squad 1'),
    formRow(4).with(5, uidOf(1, 1)),
    formRow(5),
  ]
  const refused = await importTeams(cup, formSheet(rows))
  expect([refused.code, ...refused.message.split('\n')]).toEqual([
    'invalid_sheet',
    expect.stringMatching(/^Row 3, Squad 2: The spreadsheet has rounded the UID of S2xP1 to 5.3E\+09/),
    expect.stringMatching(/^Row 4, squad 1: Row 2 has this name too/),
    `Row 5, Squad 4: The UID of S4xP2, ${uidOf(1, 1)}, is also in Squad 1, in row 2`,
  ])
  expect(await slotsTaken(cup)).toBe(0)
  const { data } = await importTeams(cup, formSheet(rows), { leaveOut: [3, 4, 5] })
  expect(namesOf(data)).toEqual(['Squad 1', 'Squad 5'])
})

test('the grown sheet adds only what is new, and says what has changed or gone', async () => {
  const cup = await squads({ slots: 5 })
  const { data: saved } = await importTeams(cup, formSheet(formRows(4)))
  await cup.host.call('POST /entries/:id/rejection', about(saved[1], { reason: 'Not from the college' }))
  const captain = await signUp(site)
  await captain.call('POST /pass/takeover', { body: { token: await passOf(cup, saved[2]) } })
  expect((await retype(saved[2], typedSquad().players, cup.host)).status).toBe(200)

  const grown = formSheet([...formRows(3), formRow(4).with(9, '5399999999').with(10, 'Moon College'), formRow(5)])
  expect(linesOf(await previewTeams(cup, grown))).toEqual([
    '2 | entered',
    '3 | gone | The staff rejected it',
    expect.stringMatching(/^4 \| entered \| Only in the sheet: S3xP1/),
    `5 | entered | Only in the sheet: S4xP4 (5399999999) | Only in the saved line-up: S4xP4 (${uidOf(4, 4)}) | College is Moon College in the sheet, and saved as Sunrise College`,
    '6 | new',
  ])
  expect(namesOf((await importTeams(cup, grown)).data)).toEqual(['Squad 5'])
  expect(namesOf((await importTeams(cup, grown, { bringBack: [3] })).data)).toEqual(['Squad 2'])
  expect((await importTeams(cup, grown)).data).toEqual([])
  expect((await importTeams(cup, formSheet(formRows(6)))).code).toBe('tournament_full')
})

test('a team that entered by itself is known by its UIDs, and a namesake is not taken for it', async () => {
  const cup = await squads({ typedLineups: true })
  const players = [1, 2, 3, 4].map((place) => ({ inGameName: `S71xP${place}`, gameUid: uidOf(71, place) }))
  await enteredSquad(site, cup, { name: 'Squad 71', players })
  expect(linesOf(await previewTeams(cup, formSheet([formRow(71)])))[0]).toMatch(/^2 \| entered/)
  expect(
    linesOf(await previewTeams(cup, formSheet([formRow(72, 'Squad 71'), formRow(73).with(3, uidOf(71, 2))]))),
  ).toEqual([
    '2 | bad | Another team of this tournament has this name',
    `3 | bad | The UID of S73xP1, ${uidOf(71, 2)}, already plays for Squad 71`,
  ])
})

test('a later sheet fills in what invited teams lack, and replaces nothing', async () => {
  const cup = await squads()
  const list = 'Slot 3 - Squad 1\nSlot 4 - Squad 2 - 9100000002\nSlot 5 - Squad 3'
  expect((await previewTeams(cup, list)).notes).toEqual([expect.stringContaining('the draw gives the slots')])
  const { data: saved } = await importTeams(cup, list)
  await importTeams(cup, 'Team,College\nSquad 2,Moon College')
  const captain = await signUp(site)
  await captain.call('POST /pass/takeover', { body: { token: await passOf(cup, saved[2]) } })

  const clashing = formSheet([formRow(1), formRow(2).with(3, uidOf(1, 1))])
  expect((await importTeams(cup, clashing)).message).toMatch(/^Row 3, Squad 2: .* is also in Squad 1, in row 2$/)
  const form = formSheet(formRows(4))
  const fillsOf = async () => (await previewTeams(cup, form)).teams.map(({ fills }) => fills.join())
  expect(await fillsOf()).toEqual(['players,phone,answers', 'players', '', ''])
  expect(namesOf((await importTeams(cup, form)).data)).toEqual(['Squad 4'])
  expect((await playersOf(saved[1], cup.host))[3].gameUid).toBe(uidOf(2, 4))
  expect(await formOf(saved[0])).toMatchObject({ phone: '+919100000001', answers: [{ value: 'Sunrise College' }] })
  expect(await formOf(saved[1])).toMatchObject({ phone: '+919100000002', answers: [{ value: 'Moon College' }] })
  expect(await fillsOf()).toEqual(['', '', '', ''])
})

test('a name alone does not make a row the team that registered, or withdrew, under it', async () => {
  const cup = await squads({ typedLineups: true })
  await enteredSquad(site, cup, { ...typedSquad(), name: 'Soul' })
  const sheet = 'Team,Phone\nSoul,9000000101'
  expect((await importTeams(cup, sheet)).message).toBe('Row 2, Soul: Another team of this tournament has this name')
  const { entries: listed } = await cup.host.call('GET /tournaments/:id/entries', cup)
  await cup.host.call('POST /entries/:id/rejection', about(listed[0], { reason: 'Not the real one' }))
  expect((await importTeams(cup, sheet)).message).toContain('nothing shows whether this is the same team')
  expect(namesOf((await importTeams(cup, sheet, { bringBack: [2] })).data)).toEqual(['Soul'])
})

test('a name that is corrected in the sheet is not entered twice', async () => {
  const cup = await squads()
  const sheet = (name, time) => `Timestamp,Team,Phone\n1/4/2027 ${time},${name},9000000101`
  await importTeams(cup, sheet('Sol', '18:00:11'))
  expect(linesOf(await previewTeams(cup, sheet('Soul', '18:00:11')))).toEqual(['2 | entered | It is saved as Sol'])
  expect(linesOf(await previewTeams(cup, sheet('Soul', '19:00:00')))[0]).toMatch(/^2 \| new \| Sol is in already/)
})

test("a column goes under its question's key as text, and the options choose columns and stage", async () => {
  const questions = [{ key: 'card', label: 'College', kind: 'image', required: true }]
  const stages = [
    { name: 'Heats', matches: 1, advancePerGroup: 4 },
    { name: 'Final', matches: 1, invitedSlots: 2 },
  ]
  const cup = await squads({ questions, stages })
  const sheet = formSheet([[...formRow(1), 'Pune']], [...FORM_HEADINGS, 'City'])
  const preview = await previewTeams(cup, sheet, { entersAt: 2 })
  const columns = preview.columns.map(({ kind }) => (kind === 'phone' ? 'ignore' : kind))
  const { data } = await importTeams(cup, sheet, { entersAt: 2, columns })
  expect([preview.slotsLeft, data[0].entersAt]).toEqual([2, 2])
  expect(await formOf(data[0])).toMatchObject({
    phone: null,
    answers: [
      { key: 'card', label: 'College', kind: 'text', value: 'Sunrise College' },
      { label: 'City', kind: 'text', value: 'Pune' },
    ],
  })
})

test('2,000 teams come in one file, in its order', async () => {
  const cup = await squads({ slots: 2000 })
  const rows = formRows(2000)
  const { data } = await importTeams(cup, formSheet(rows))
  expect(namesOf(data)).toEqual(rows.map(([name]) => name))
  expect((await playersOf(data[1999], cup.host))[3].gameUid).toBe(uidOf(2000, 4))
  expect((await importTeams(cup, formSheet(rows))).data).toEqual([])
})

testOnPostgres('a large export is read and written by another process, with links that work', async () => {
  const cup = await squads({ slots: 201 })
  const { data } = await importTeams(cup, formSheet(formRows(201)))
  const pass = await cup.host.call('GET /entries/:id/pass', about(data[200]))
  let rows = []
  const queries = await queriesDuring(async () => {
    rows = parse(await exported(cup, 'passes', { format: 'csv' }), { bom: true, columns: true })
  })
  expect(rows.map(({ Team }) => Team)).toEqual(namesOf(data))
  expect(rows[200].Pass).toBe(pass.url)
  expect(queries).toBeLessThan(7)
  await expect(exported(cup, 'standings')).rejects.toThrow('not_found')

  const gone = Object.assign(new URL(site.settings.DATABASE_URL), { pathname: '/gone' })
  const address = vi.spyOn(site.ctx.config, 'databaseUrl', 'get').mockReturnValue(gone.href)
  onTestFinished(() => address.mockRestore())
  await expect(exported(cup, 'passes')).rejects.toThrow('"code":"unavailable"')
})

describe.skipIf(!SAMPLES)('the samples', () => {
  const sample = (name) => readFileSync(join(SAMPLES, 'teams', name))
  const NAMES = ['Thar Vipers', 'Chai Clutch', 'Doon Daggers', 'Kaveri Kings', 'टीम शक्ति', '007 Squad']

  test("a form's export comes in whole", async () => {
    const cup = await squads()
    const preview = await previewTeams(cup, sample('form-responses.csv'))
    const { data } = await importTeams(cup, sample('form-responses.csv'))
    const lineups = await Promise.all(data.map((entry) => playersOf(entry, cup.host)))
    expect(linesOf(preview)).toContain('3 | repeat | It answered again, and row 8 counts')
    expect(namesOf(data)).toEqual(NAMES)
    expect(lineups.map(({ length }) => length)).toEqual([5, 4, 4, 4, 4, 4])
    expect(lineups[0][4]).toMatchObject({ inGameName: 'TVxEcho', substitute: true })
    expect(lineups[1][0].gameUid).toBe('5110000778')
    expect(String(await exported(cup, 'entries', { format: 'csv' }))).toMatch(/5100009777.*9000000101.*Sunrise College/)
  })

  test('a slot list and a chat message', async () => {
    const listed = await importTeams(await squads(), sample('slot-list.txt'))
    const cup = await squads()
    const { data } = await importTeams(cup, sample('chat-registration.txt'))
    expect([namesOf(listed.data), namesOf(data)]).toEqual([NAMES, ['Thar Vipers']])
    expect(await playersOf(data[0], cup.host)).toHaveLength(4)
  })
})

describe('in a scrim', () => {
  async function comingLobby(changes, time) {
    const week = nextWeek(site)
    await week.go(1, time)
    const series = await startSeries(site, { mode: 'squad', slots: 5, ...changes })
    const [lobby] = await lobbiesOf(series)
    return { series, lobby }
  }

  test('a free slot is honoured, and a banned UID is named', async () => {
    const { lobby } = await comingLobby({}, '13:00')
    await addTeams(lobby, ['Early'])
    const list = 'Slot 03 -> Late\nSlot 06 -> Sixth\nSlot 04 -> Fourth'
    expect(linesOf(await previewTeams(lobby, list))[0]).toBe('1 | new | Slot 3 is not free, so it gets slot 5')
    await importTeams(lobby, list)
    expect(await slotsOf(lobby)).toEqual(['3 Early', '4 Fourth', '5 Late', '6 Sixth', '7 open'])

    const { data } = await importTeams(lobby, formSheet([formRow(1)]))
    const captain = await signUp(site)
    await captain.call('POST /pass/takeover', { body: { token: await passOf(lobby, data[0]) } })
    await lobby.host.call('POST /entries/:id/ban', about(data[0], { reason: 'Teaming', days: 3 }))
    const [other] = await lobbiesOf(await startSeries(site, { mode: 'squad' }, lobby.host))
    const banned = /S9xP2, in Squad 9, is banned .* Teaming/
    expect((await importTeams(other, formSheet([formRow(9).with(5, uidOf(1, 3))]))).message).toMatch(banned)
    const team = { name: 'Squad 9', players: [{ inGameName: 'S9xP2', gameUid: uidOf(1, 3) }] }
    expect(await invite(other, team)).toMatchObject({ code: 'banned', message: expect.stringMatching(banned) })
  })

  test('a lobby that is made again keeps its teams whole, and their passes', async () => {
    const { series, lobby } = await comingLobby({ reserved: [{ name: 'Regulars' }] }, '09:00')
    const { data } = await importTeams(lobby, formSheet(formRows(3)))
    await lobby.host.call('POST /entries/:id/rejection', about(data[1], { reason: 'Not this week' }))
    const { entries: listed } = await lobby.host.call('GET /tournaments/:id/entries', lobby)
    const { token } = await lobby.host.call('PUT /entries/:id/pass', about(data[2]))
    const tokens = [token, await passOf(lobby, listed[0])]
    const before = [await playersOf(data[2], lobby.host), await formOf(data[2]), await slotsOf(lobby)]

    expect((await series.change({ matches: 3 })).status).toBe(200)
    expect([await playersOf(data[2], lobby.host), await formOf(data[2]), await slotsOf(lobby)]).toEqual(before)
    const passes = await Promise.all(tokens.map((token) => site.visitor().call('GET /pass', { query: { token } })))
    expect(passes.map(({ entry }) => entry.name)).toEqual(['Squad 3', 'Regulars'])
    expect((await importTeams(lobby, formSheet(formRows(3)))).data).toEqual([])
  })
})

test('a contact that the staff have corrected or cleared stays so when the grown sheet comes', async () => {
  const cup = await squads()
  const sheet = 'Team Name,Phone,Email\nSoul,9000000001,wrong@example.com\n'
  const { data } = await importTeams(cup, sheet)
  await cup.host.call('PUT /entries/:id/contact', about(data[0], { phone: '9000000002', email: null }))

  expect(namesOf((await importTeams(cup, `${sheet}Hydra,9000000003,\n`)).data)).toEqual(['Hydra'])
  expect(await formOf(data[0])).toMatchObject({ phone: '+919000000002', email: null })
})
