import sharp from 'sharp'
import { expect, test } from 'vitest'
import { DISCORD_ERRORS, fakeDiscord } from '#testing/alert-services.ts'
import { lobbiesOf, nextWeek, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  addTeams,
  cancel,
  complete,
  draw,
  finishing,
  newsOf,
  organizer,
  postResult,
  published,
  underWay,
} from '#testing/story.ts'

const discord = fakeDiscord()
const site = siteForFile(discord.settings)

const sharing = (host, body = undefined) =>
  host.try(`${body ? 'PUT' : 'GET'} /organizations/:id/sharing`, { params: { id: host.organizationId }, body })
const stateOf = async (host) => (await sharing(host)).data.discord
const waiting = (host) => site.sql('select what from discord_posts where organization_id = $1', [host.organizationId])
const rests = async (host) =>
  ((await site.sql('select rests_until from discord_hooks where organization_id = $1', [host.organizationId]))[0]
    .rests_until -
    site.now()) /
  1000

/** The clock moves meanwhile, since a channel rests between posts. */
async function nth(channel, count) {
  await site.eventually(() => channel.posts.length, 6).toBeGreaterThanOrEqual(count)
  return channel.posts[count - 1]
}

async function connect(host, channel = discord.channel()) {
  await sharing(host, { discordWebhook: channel.url })
  expect((await nth(channel, 1)).content).toContain('Assemble is connected')
  return channel
}

test("a scrim's opening comes at its time, and then its slot list, as text and as an image", async () => {
  const host = await organizer(site)
  const week = nextWeek(site, [host])
  await week.go(1, '09:00')
  const series = await startSeries(site, { reserved: [{ name: 'Owls' }, { name: 'Kites' }] }, host)
  const channel = await connect(host)
  await site.eventually(() => waiting(host)).toEqual([{ what: 'opening' }])
  await week.go(1, '12:00')
  expect((await nth(channel, 2)).content).toMatch(new RegExp(`^..Slots are open[^]*${series.name}[^]*\n${site.url}/t/`))
  await week.go(1, '20:30')
  const { content, images } = await nth(channel, 3)
  expect(content).toContain('03. Owls\n04. Kites\n05. Empty')
  expect(await sharp(images[0]).metadata()).toMatchObject({ format: 'png', width: 1080, height: 1080 })
  await cancel((await lobbiesOf(series))[0])
  expect((await nth(channel, 4)).content).toMatch(/^..Cancelled.*The servers are down/s)
  expect(JSON.stringify([await sharing(host), site.logs, await site.sql('select * from discord_hooks')])).not.toContain(
    channel.url.split('/').at(-1),
  )
})

test('a channel gets its posts in the language of whoever connected it', async () => {
  const { cup, entries, match } = await underWay(site, ['Owls', 'Kites'])
  const channel = discord.channel()
  await cup.host.call('PUT /organizations/:id/sharing', {
    params: { id: cup.host.organizationId },
    body: { discordWebhook: channel.url },
    headers: { 'accept-language': 'hi' },
  })
  expect((await nth(channel, 1)).content).toContain('Assemble जुड़ गया है')
  await sharing(cup.host, { design: 'paper' })
  await postResult(cup, match, finishing(entries, [3, 5]))
  expect((await nth(channel, 2)).content).toContain('1 मैच के बाद')
})

test('a long table fits 2,000 characters, comes in pages, and its names can ping nobody', async () => {
  const cup = await published(site, { mode: 'duo', slots: 40 })
  const entries = await addTeams(cup, [
    '@everyone ```[x](https://a.example)',
    ...Array.from({ length: 39 }, (_, index) => `${'Long name '.repeat(5)}${index}`),
  ])
  const match = await addMatch(cup, (await draw(cup))[0])
  const channel = await connect(cup.host)
  await postResult(cup, match, finishing(entries, [3]))
  const { content, allowed_mentions, images } = await nth(channel, 2)
  expect([allowed_mentions, images.length, content.split('```').length]).toEqual([{ parse: [] }, 3, 3])
  expect(content).toMatch(/1\. @everyone .*: Total 13\n.*… and \d+ more/s)
})

test('a reopening is posted with its reason', async () => {
  const { cup, entries, match } = await underWay(site)
  await postResult(cup, match, finishing(entries))
  await complete(cup)
  const channel = await connect(cup.host)
  await cup.host.call('POST /tournaments/:id/reopening', { ...cup, body: { reason: 'A kill was missed' } })
  expect((await nth(channel, 2)).content).toMatch(/^..Reopened.*A kill was missed/s)
})

test('retry_after is obeyed, and corrections made meanwhile come as one table', async () => {
  const { cup, entries, match } = await underWay(site)
  const channel = await connect(cup.host)
  channel.limits.push(300.5)
  await postResult(cup, match, finishing(entries))
  await site.eventually(() => rests(cup.host)).toBeGreaterThan(200)
  for (const kills of [1, 2, 7]) await postResult(cup, match, finishing(entries, [kills]))
  expect(await site.scheduler.step()).not.toContain('posting to Discord')
  expect(channel.tries).toBe(2)
  site.wait({ seconds: 301 })
  expect((await nth(channel, 2)).content).toContain('1. A: Total 17')
  await site.eventually(() => waiting(cup.host)).toEqual([])
  expect(channel.posts).toHaveLength(2)
})

test("a webhook that hangs delays no other organization's, and one that fails is tried again", async () => {
  const slow = await organizer(site)
  const other = await organizer(site)
  const stuck = discord.channel()
  let answer
  stuck.faults.push(
    new Promise((resolve) => {
      answer = resolve
    }),
    [502, 'Bad gateway', 'text/html'],
  )
  await sharing(slow, { discordWebhook: stuck.url })
  await site.eventually(() => stuck.tries).toBe(1)
  await connect(other)
  expect([stuck.tries, await stateOf(slow)]).toEqual([1, 'on'])
  answer('hang up')
  await site.eventually(() => stateOf(slow)).toBe('failing')
  await nth(stuck, 1)
  await site.eventually(() => stateOf(slow)).toBe('on')
})

test('a deleted webhook is given up, and the organizer is told', async () => {
  const { cup, entries, match } = await underWay(site)
  ;(await connect(cup.host)).remove()
  await postResult(cup, match, finishing(entries))
  await site.eventually(() => stateOf(cup.host)).toBe('gone')
  await postResult(cup, match, finishing(entries, [1]))
  expect([await waiting(cup.host), (await newsOf(cup.host))[0]]).toEqual([
    [],
    expect.stringContaining('Discord does not know your webhook'),
  ])
  expect((await sharing(cup.host, { discordWebhook: null })).data.discord).toBe('off')
})

test('a forum gets one thread for all posts, and another if that is deleted', async () => {
  const { cup, entries, match } = await underWay(site)
  const forum = await connect(cup.host, discord.channel({ isForum: true }))
  await postResult(cup, match, finishing(entries))
  expect((await nth(forum, 2)).threadId).toBe(forum.posts[0].threadId)
  forum.threads.clear()
  await postResult(cup, match, finishing(entries, [1]))
  const { threadId } = await nth(forum, 3)
  expect([...forum.threads]).toEqual([threadId])
  expect(await stateOf(cup.host)).toBe('on')
})

test('a webhook may name a version and a thread, and the organizer is told when that thread is gone', async () => {
  const { cup, entries, match } = await underWay(site)
  const forum = discord.channel({ isForum: true })
  const threadId = forum.startThread()
  forum.url = `${forum.url.replace('/api/', '/api/v6/')}?wait=true&thread_id=${threadId}`
  await connect(cup.host, forum)
  expect(forum.posts).toMatchObject([{ threadId }])
  forum.threads.clear()
  await postResult(cup, match, finishing(entries))
  await site.eventually(() => stateOf(cup.host), 6).toBe('failing')
  expect((await newsOf(cup.host))[0]).toContain('its thread is locked or deleted')
  expect(forum.threads.size).toBe(0)
})

test.each([
  ['lockedThread', 'thread'],
  ['needsTag', 'tag'],
  ['autoMod', 'filter'],
  ['tooLarge', 'other'],
])('a post that meets %s is dropped, the organizer is told once, and later posts are tried', async (error, why) => {
  const { cup, entries, match } = await underWay(site)
  const channel = await connect(cup.host)
  for (const kills of [1, 2]) {
    channel.faults.push(DISCORD_ERRORS[error])
    await postResult(cup, match, finishing(entries, [kills]))
    await site.eventually(() => waiting(cup.host), 6).toEqual([])
  }
  expect((await sharing(cup.host)).data).toMatchObject({ discord: 'failing', discordRefusal: why })
  const told = (await newsOf(cup.host)).filter((text) => text.startsWith('Discord'))
  expect([told.length, channel.tries]).toEqual([1, 3])
  await postResult(cup, match, finishing(entries, [3]))
  await site.eventually(() => stateOf(cup.host), 6).toBe('on')
})

test("a block by Discord's firewall loses neither the post nor the webhook", async () => {
  const host = await organizer(site)
  const channel = discord.channel()
  channel.faults.push(DISCORD_ERRORS.cloudflare)
  await connect(host, channel)
  expect(channel.tries).toBe(2)
})

test("only Discord's own webhook addresses are taken", async () => {
  const host = await organizer(site)
  const { url } = discord.channel()
  const wrong = [
    url.replace('https', 'http'),
    url.replace('.com', '.com.example.com'),
    url.replace('https://discord.com', site.url),
    `${url}/../../users`,
    `${url}?thread_id=general`,
    'https://discord.gg/abc',
  ]
  for (const discordWebhook of wrong)
    expect((await sharing(host, { discordWebhook })).fields.discordWebhook).toContain('as Discord gives it')
  expect(
    (
      await sharing(Object.assign(await organizer(site), { organizationId: host.organizationId }), {
        discordWebhook: url,
      })
    ).code,
  ).toBe('staff_only')
})

test('nothing is posted of an unlisted tournament', async () => {
  const host = await organizer(site)
  await connect(host)
  await site.eventually(() => waiting(host)).toEqual([])
  await cancel(await published(site, { unlisted: true }, host))
  expect(await waiting(host)).toEqual([])
})
