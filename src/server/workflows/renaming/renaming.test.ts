import { expect, test } from 'vitest'
import { takeOut } from '#testing/replacements.ts'
import { lobbiesOf, matchesOfLobby, nextWeek, slotsOf, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  changesOf,
  complete,
  draw,
  enterTeam,
  exported,
  finishing,
  namesOf,
  newsOf,
  organizer,
  play,
  postResult,
  published,
  standings,
  team,
  times,
} from '#testing/story.ts'

const site = siteForFile()

const rename = (cup, entry, name) => cup.host.try('PUT /entries/:id', about(entry, { name }))
const renameTeam = (squad, teamName) =>
  squad.leader.call('PUT /team/update-team-info', { query: { teamId: squad._id }, body: { teamName } })
const entriesIn = async (cup) => (await cup.host.call('GET /tournaments/:id/entries', cup)).entries

test('a team that has entered is renamed: its entries follow until the draw, unless the staff have named them', async () => {
  const duo = await team(site, 2)
  const [open, crowded, drawn, named] = await times(4, () => published(site, { mode: 'duo' }))
  const cups = [open, crowded, drawn, named]
  for (const cup of cups) await enterTeam(cup, duo)
  await addTeams(crowded, ['Night Owls'])
  await addTeams(drawn, ['Others'])
  await draw(drawn)
  expect((await rename(crowded, (await entriesIn(crowded))[0], 'night owls')).code).toBe('name_taken')
  await rename(named, (await entriesIn(named))[0], 'Decent Name')
  expect((await newsOf(duo.members[1]))[0]).toContain(`has renamed ${duo.teamName} to Decent Name`)

  await renameTeam(duo, 'Night Owls')
  const names = await Promise.all(cups.map(async (cup) => (await entriesIn(cup))[0].name))
  expect(names).toEqual(['Night Owls', 'Night Owls (2)', duo.teamName, 'Decent Name'])
  expect((await changesOf(open.host))[0]).toContain(`${duo.teamName} is now Night Owls`)
})

test('staff rename an entry after the finish, once, and its table, slot list, pass and export follow. A name in the table is refused', async () => {
  const cup = await published(site)
  const [entry, others] = await addTeams(cup, ['Tpyo', 'Others'])
  await play(cup, ['Tpyo', 'Others'])
  await takeOut(cup, others._id)
  const { token } = await cup.host.call('GET /entries/:id/pass', about(entry))
  await complete(cup)
  async function shown() {
    const slotList = await site.visitor().call('GET /posters/:kind/:id', { params: { kind: 'slots', id: cup._id } })
    const sheet = await exported(cup, 'entries', { format: 'csv' })
    return [slotList.text, String(sheet)].map((text) => /Tpyo|Typo/.exec(text)?.[0])
  }
  expect(await shown()).toEqual(['Tpyo', 'Tpyo'])
  expect(namesOf((await standings(site, cup)).rows)).toEqual(['Tpyo', 'Others'])

  expect(await rename(cup, entry, 'OTHERS')).toMatchObject({ code: 'name_taken', fields: { name: expect.any(String) } })
  for (const name of ['typo', 'Typo', 'Typo']) expect((await rename(cup, entry, name)).data.name).toBe(name)
  expect(namesOf((await standings(site, cup)).rows)).toEqual(['Typo', 'Others'])
  expect(await shown()).toEqual(['Typo', 'Typo'])
  expect(JSON.stringify(await site.visitor().call('GET /pass', { query: { token } }))).not.toContain('Tpyo')
  expect((await changesOf(cup.host)).filter((line) => line.includes('Renamed'))).toHaveLength(2)
})

test('a sheet that still has the old name does not add the team again', async () => {
  const cup = await published(site)
  const [entry] = await addTeams(cup, ['Old Name', 'Others'])
  await rename(cup, entry, 'New Name')
  const body = new FormData()
  body.set('file', new File(['Team name\nOld Name\nOthers\nLate Ones\n'], 'teams.csv'))
  await cup.host.call('POST /tournaments/:id/entries-sheet', { ...cup, body })
  expect(namesOf(await entriesIn(cup))).toEqual(['New Name', 'Others', 'Late Ones'])
})

test('a renamed scrim team keeps its one reserved slot, and its one row of the week', async () => {
  const regular = await team(site, 2)
  const host = await organizer(site)
  const week = nextWeek(site, [host, regular.leader])
  await week.go(1, '09:00')
  const reserved = [{ teamId: regular._id }, { name: 'Casters' }]
  const series = await startSeries(site, { mode: 'duo', matches: 1, reserved }, host)
  const [monday] = await lobbiesOf(series)
  await renameTeam(regular, 'Night Owls')
  await rename(monday, (await entriesIn(monday))[1], 'The Casters')
  expect(await slotsOf(monday)).toEqual(['3 Night Owls', '4 The Casters', '5 open', '6 open'])
  await series.change({ startsTime: '21:10' })
  expect(await slotsOf(monday)).toEqual(['3 Night Owls', '4 The Casters', '5 open', '6 open'])

  for (const day of [1, 2]) {
    await week.go(day, '21:30')
    const lobby = (await lobbiesOf(series))[day - 1]
    const { group, matches } = await matchesOfLobby(lobby)
    await postResult(lobby, matches[0], finishing(group.entries))
  }
  const { rows } = await site.visitor().call('GET /scrims/:id/standings', about(series))
  expect(rows.map(({ name, matches }) => `${name} ${matches}`)).toEqual(['Night Owls 2', 'Casters 2'])
})
