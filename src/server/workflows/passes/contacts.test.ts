import { expect, test } from 'vitest'
import { openPass, passOf } from '#testing/passes.ts'
import { lobbiesOf, nextWeek, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { about, addTeams, changesOf, draw, enterSolo, enterTeam, player, published, team } from '#testing/story.ts'

const site = siteForFile()

const edit = (cup, entry, body) => cup.host.try('PUT /entries/:id/contact', about(entry, body))
const passesIn = async (cup) => (await cup.host.call('GET /tournaments/:id/passes', cup)).passes
const formsIn = async (cup) => (await cup.host.call('GET /tournaments/:id/entry-forms', cup)).entries

test("an admin mends an invited team's contact, which ends a pass that went to the wrong one", async () => {
  const cup = await published(site)
  const [owls] = await addTeams(cup, ['Owls', 'Bats'])
  const pass = await passOf(cup.host, owls)
  const replaces = async (body) => (await edit(cup, owls, body)).data.passReplaced
  expect((await edit(cup, owls, { phone: '12345' })).fields).toHaveProperty('phone')
  expect(await replaces({})).toBe(false)
  expect(await replaces({ phone: '9000000001' })).toBe(false)
  expect(await replaces({ phone: '9000000002' })).toBe(false)

  await draw(cup)
  await cup.host.call('POST /entries/:id/pass/sending', about(owls, { token: pass.token }))
  expect(await replaces({ phone: '90000 00002', email: 'Owls@example.com' })).toBe(false)
  expect(await replaces({ phone: '9000000003' })).toBe(true)
  expect(await openPass(site.visitor(), pass)).toMatchObject({ code: 'pass_unknown' })
  const [listed] = await passesIn(cup)
  expect(listed).toMatchObject({ invited: true, phone: '+919000000003', email: 'owls@example.com', sentAt: null })

  await openPass(site.visitor(), listed)
  expect(await replaces({ email: null })).toBe(true)
  expect((await formsIn(cup))[0]).toMatchObject({ phone: '+919000000003', email: null })
  expect(await changesOf(cup.host)).toContain(`${cup.host.username}: Changed the contact of Owls`)
})

test("the contact is that of whoever entered, whoever leads later, and is not the staff's to edit", async () => {
  const [cup, duo] = await Promise.all([published(site, { mode: 'duo' }), team(site, 2)])
  const { data: order } = await enterTeam(cup, duo)
  const teamId = duo._id
  const body = { teamId, newLeaderId: duo.members[1].id }
  await duo.leader.call('PUT /team/update-team-leader', { query: { teamId }, body })
  const refused = await edit(cup, { _id: order.entryId }, { phone: '9000000001' })
  expect(refused).toMatchObject({ code: 'contact_of_account' })
  expect(await formsIn(cup)).toMatchObject([{ phone: null, email: duo.leader.email }])
})

test('an entry from a release that told nobody shows no contact', async () => {
  const cup = await published(site, { mode: 'solo' })
  const { data: order } = await enterSolo(cup, await player(site))
  await site.sql('delete from entry_forms where entry_id = $1', [order.entryId])
  expect(await formsIn(cup)).toMatchObject([{ phone: null, email: null }])
})

test('a team that is reserved by name keeps its contact from day to day, even one given after the close', async () => {
  const people = []
  const week = nextWeek(site, people)
  await week.go(1, '09:00')
  const series = await startSeries(site, { reserved: [{ name: 'Vipers' }, { name: 'Rivals' }] })
  people.push(series.host)
  const [monday] = await lobbiesOf(series)
  const [vipers, rivals] = (await passesIn(monday)).map(({ entryId }) => ({ _id: entryId }))
  await edit(monday, vipers, { phone: '9000000001' })
  await series.change({ matches: 3 })
  await week.go(1, '20:40')
  await edit(monday, rivals, { email: 'rivals@example.com' })

  const kept = [
    { name: 'Vipers', phone: '+919000000001', email: null },
    { name: 'Rivals', phone: null, email: 'rivals@example.com' },
  ]
  const [, tuesday] = await lobbiesOf(series)
  const passes = await passesIn(tuesday)
  expect(passes).toMatchObject(kept)
  await series.host.call('DELETE /entries/:id', about({ _id: passes[0].entryId }))
  await week.go(2, '20:40')
  expect(await passesIn((await lobbiesOf(series))[2])).toMatchObject(kept)
})
