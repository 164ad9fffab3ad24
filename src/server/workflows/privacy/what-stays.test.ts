import { getTableName } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { blank, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import {
  complete,
  enterSolo,
  organizer,
  play,
  player,
  published,
  saveUid,
  signUp,
  standings,
  team,
  teamDetails,
  tournamentDetails,
} from '#testing/story.ts'
import { IMAGE_COLUMNS } from './unused-images.ts'

const site = siteForFile()

let pictures = 0
/** Each differs from the last, since equal pictures share an address. */
async function send(person, call, input = {}) {
  pictures++
  const png = await blank(60, 60)
    .linear(1, pictures * 6)
    .png()
    .toBuffer()
  return (await upload(person, call, png, input)).data.url
}

async function served(...urls) {
  await site.runDueWork()
  return Promise.all(urls.map(async (url) => (await fetch(site.url + url)).ok))
}

test('a profile picture that is replaced or removed is gone, from past tables too', async () => {
  const person = await player(site)
  const entered = await send(person, 'POST /image/addImage')
  const cup = await published(site, { mode: 'solo' })
  await enterSolo(cup, person)
  await play(cup, [person.username])
  await complete(cup)
  const inTable = async () => (await standings(site, cup)).rows[0].logoUrl
  expect(await inTable()).toBe(entered)
  const replaced = await send(person, 'POST /image/updateImage')
  const last = await send(person, 'POST /image/updateImage')
  expect(await served(entered, replaced, last)).toEqual([false, false, true])
  expect(await inTable()).toBe(last)

  const { headers } = await fetch(site.url + last)
  const askAgain = async () =>
    (await fetch(site.url + last, { headers: { 'if-none-match': headers.get('etag') } })).status
  expect([headers.get('cache-control'), await askAgain()]).toEqual([expect.stringContaining('max-age=86400'), 304])

  const card = async () => (await fetch(`${site.url}/api/v1/players/${person.assembleId}/card.png`)).headers.get('etag')
  const cardBefore = await card()
  for (const _ of [1, 2]) await person.call('DELETE /user/picture')
  expect([(await person.call('GET /user')).avatarUrl, await served(last), await askAgain()]).toEqual([
    null,
    [false],
    404,
  ])
  expect(await card()).not.toBe(cardBefore)
  expect(await inTable()).toBeNull()
})

test("so are a team's pictures, when they are replaced or it disbands", async () => {
  const { leader, _id: teamId } = await team(site, 1)
  const save = (body) => leader.call('PUT /team/update-team-info', { query: { teamId }, body })
  const add = () => send(leader, 'POST /image/addTeamImage')
  const first = await add()
  const second = await add()
  const banner = await add()
  await save({ logoUrl: first, bannerUrl: banner })
  await save({ logoUrl: second })
  expect(await served(first, second, banner)).toEqual([false, true, true])
  await leader.call('DELETE /teams/:teamId', { params: { teamId } })
  expect(await served(second, banner)).toEqual([false, false])
})

test("a tournament's banner stays until its copy has another too", async () => {
  const host = await organizer(site)
  const bannerUrl = await send(host, 'POST /image/addTeamImage')
  const cups = [await published(site, { bannerUrl }, host), await published(site, { bannerUrl }, host)]
  const stillServed = []
  for (const { params } of cups) {
    const body = { bannerUrl: await send(host, 'POST /image/addTeamImage') }
    await host.call('POST /tournaments/:id/amendments', { params, body })
    stillServed.push(...(await served(bannerUrl)))
  }
  expect(stillServed).toEqual([true, false])
})

test('an upload that nothing has shown stays, and so does one that is sent again as it is removed', async () => {
  const person = await signUp(site)
  const unused = await send(person, 'POST /image/addTeamImage')
  const png = await blank(33, 33).png().toBuffer()
  const logo = async () => (await upload(person, 'POST /image/addTeamImage', png, { query: { use: 'logo' } })).data.url
  await site.sql('update images set check_at = $1 where hash = $2', [site.ctx.clock(), (await logo()).slice(-64)])
  const sentAgain = await logo()
  site.wait({ minutes: 400 * 24 * 60 })
  expect(await served(unused, sentAgain)).toEqual([true, true])
})

test('a replaced banner stays while a text links it, or a team has its address in another form', async () => {
  const { leader, _id: teamId } = await team(site, 1)
  const host = await organizer(site)
  const add = () => send(host, 'POST /image/addTeamImage')
  const linked = await add()
  const borrowed = await add()
  const last = await add()
  const { params } = await published(site, { bannerUrl: linked, overview: `See ${site.url}${linked} for times` }, host)
  await leader.call('PUT /team/update-team-info', {
    query: { teamId },
    body: { logoUrl: `${site.url}${borrowed}?v=2` },
  })
  for (const bannerUrl of [borrowed, last])
    await host.call('POST /tournaments/:id/amendments', { params, body: { bannerUrl } })
  expect(await served(linked, borrowed, last)).toEqual([true, true, true])
})

test('an old form that names a deleted picture is refused, and the newer picture stays', async () => {
  const { leader, _id: teamId } = await team(site, 1)
  const { host, params } = await published(site)
  const saves = [
    (bannerUrl) => leader.try('PUT /team/update-team-info', { query: { teamId }, body: { bannerUrl } }),
    (bannerUrl) => host.try('POST /tournaments/:id/amendments', { params, body: { bannerUrl } }),
  ]
  for (const save of saves) {
    const old = await send(host, 'POST /image/addTeamImage')
    const newer = await send(host, 'POST /image/addTeamImage')
    await save(old)
    await save(newer)
    expect(await served(old)).toEqual([false])
    expect((await save(old)).fields).toEqual({ bannerUrl: 'That picture has been deleted. Upload it again' })
    expect(await served(newer)).toEqual([true])
  }
})

test('so is a new team or tournament that names one', async () => {
  const host = await organizer(site)
  await saveUid(host)
  const deleted = await send(host, 'POST /image/addImage')
  await host.call('DELETE /user/picture')
  expect(await served(deleted)).toEqual([false])
  const create = (changes) => host.try('POST /team/create-team', { body: { ...teamDetails(), ...changes } })
  const fault = 'That picture has been deleted. Upload it again'
  for (const field of ['logoUrl', 'bannerUrl'])
    expect((await create({ [field]: deleted })).fields).toEqual({ [field]: fault })
  const body = tournamentDetails(site, host, { bannerUrl: deleted })
  expect((await host.try('POST /admin/createTournament', { body })).fields).toEqual({ bannerUrl: fault })
  expect((await create({ logoUrl: await send(host, 'POST /image/addTeamImage') })).status).toBe(200)
})

test('the sweep knows every column that holds an address', async () => {
  const found = await site.sql(`select table_name || '.' || column_name as name from information_schema.columns
    where table_schema = 'public' and column_name ~ '_urls?$' and column_name <> 'streaming_urls'`)
  const snakeCase = (name) => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
  const known = IMAGE_COLUMNS.map(({ table, name }) => `${getTableName(table)}.${snakeCase(name)}`)
  expect(known.sort()).toEqual(found.map(({ name }) => name).sort())
})

test("an owner downloads the organization's details, and leaves only its name behind", async () => {
  const host = await organizer(site)
  const id = host.organizationId
  const details = { bio: 'Run by Meher', websiteUrl: 'https://meher.example.com', businessAddress: '12 Hill Road' }
  const { name } = await host.call('PUT /organizations/:id/account', { params: { id }, body: details })
  const add = (use) => send(host, 'PUT /organizations/:id/images/:use', { params: { id, use } })
  const replaced = await add('logo')
  const logoUrl = await add('logo')
  const banner = await add('banner')
  await host.call('DELETE /organizations/:id/images/:use', { params: { id, use: 'banner' } })
  expect(await served(replaced, logoUrl, banner)).toEqual([false, true, false])
  expect((await host.call('GET /user/data')).ownedOrganizations).toMatchObject([
    { ...details, logoUrl, bannerUrl: null },
  ])

  await host.call('DELETE /user', { body: {} })
  const page = await site.visitor().call('GET /organizations/:id', { params: { id } })
  expect([page.name, page.bio, page.links, page.logoUrl]).toEqual([name, null, {}, null])
  expect(await served(logoUrl)).toEqual([false])
})
