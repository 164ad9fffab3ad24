import sharp from 'sharp'
import { expect, test } from 'vitest'
import { fakeDiscord } from '#testing/alert-services.ts'
import { beats, bracketOf, duelOf, duelsOf, playOut, postDuel, seedNames } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import { addTeams, complete, draw, published } from '#testing/story.ts'

const discord = fakeDiscord()
const site = siteForFile(discord.settings)

const poster = (kind, { _id: id }, query = {}) =>
  site.visitor().try('GET /posters/:kind/:id', { params: { kind, id }, query })
const textOf = async (...asked) => (await poster(...asked)).data.text

async function previewOf({ slug }) {
  const html = await (await fetch(`${site.url}/t/${slug}`)).text()
  const contentOf = (tag) => new RegExp(`og:${tag}" content="(.*?)"`).exec(html)[1].replaceAll('&#38;', '&')
  return { image: contentOf('image'), description: contentOf('description') }
}

test("an elimination's table is its bracket, from the draw on, and is its link's preview", async () => {
  const cup = await bracketOf(site, 3, { format: 'doubleElimination' })
  expect(await textOf('table', cup)).toContain('Bracket · Double elimination\n\nUpper semi-final\nT2 v T3\n\n')
  expect(await textOf('slots', cup)).toMatch(/Seeds · .*\n\n01. T1\n02. T2\n03. T3/)
  const before = await previewOf(cup)

  await beats(cup, 'T3', 'T2')
  await postDuel(cup, await duelOf(cup, 'T1', 'T3'), { forfeits: [cup.entryOf('T1')._id] })
  expect(await textOf('table', cup)).toContain(
    'Lower final\nT1 v T2\n\nUpper final\nT3 beat T1 by forfeit\n\nUpper semi-final\nT2 7–13 T3',
  )
  const { image, description } = await previewOf(cup)
  expect([image === before.image, description]).toEqual([false, expect.stringMatching(/elimination · Lower final$/)])
  const png = await (await fetch(image)).arrayBuffer()
  expect(await sharp(png).metadata()).toMatchObject({ format: 'png', width: 1200 })
  expect(await poster('fraggers', cup)).toMatchObject({ code: 'nothing_to_show' })

  await playOut(cup)
  expect(await textOf('winner', cup)).toMatch(/\n\nT1\nDuels won: 3\nLost: 1\n\n/)
})

test('a large bracket shows the round being played, and then its last rounds', async () => {
  const cup = await bracketOf(site, 60)
  expect((await poster('table', cup)).data.pages).toEqual({ square: 2, story: 1, wide: 1 })
  await playOut(cup)
  const { text, pages } = (await poster('table', cup)).data
  expect([pages.square, text.includes('Final\nT1 13–7 T2'), text.includes('Round 1')]).toEqual([1, true, false])
})

test('a league has its record and tie-breaks, and a first place that stays shared has joint winners', async () => {
  const cup = await bracketOf(site, 2, { format: 'roundRobin', draws: true })
  expect(await poster('table', cup)).toMatchObject({ code: 'nothing_to_show' })
  await beats(cup, 'T2', 'T1')
  expect(await textOf('table', cup)).toContain('1. T2: W 1 (D 0, L 0, H2H 0, GD 1, SD 6)')
  expect((await previewOf(cup)).description).toBe('After 1 duel: 1. T2 1, 2. T1 0')

  await postDuel(cup, await duelOf(cup, 'T1'), { games: [[9, 9]] })
  expect((await poster('winner', cup)).message).toBe('First place is still tied')
  await complete(cup)
  expect(await textOf('winner', cup)).toMatch(/Joint winners.*\n\n1. T1.*\n1. T2/)
})

async function drawnWithDiscord(teams, stage) {
  const cup = await published(site, { slots: teams, stages: [{ name: 'Main', ...stage }] })
  await addTeams(cup, seedNames(teams))
  const channel = discord.channel()
  const params = { id: cup.host.organizationId }
  await cup.host.call('PUT /organizations/:id/sharing', { params, body: { discordWebhook: channel.url } })
  await site.eventually(() => channel.posts.length).toBe(1)
  await draw(cup, { method: 'snake' })
  return { cup: { ...cup, stage: cup.stages[0] }, channel }
}

async function postsAfter(minutes, { cup, channel }) {
  site.wait({ minutes })
  await site
    .eventually(() => site.sql('select id from discord_posts where tournament_id = $1', [cup._id]), 10)
    .toEqual([])
  return channel.posts.slice(1)
}

test('Discord gets the draw as a bracket, and one post for the results of five minutes', async () => {
  const event = await drawnWithDiscord(16, { format: 'singleElimination' })
  const [drawn] = await postsAfter(1, event)
  expect([drawn.content, drawn.images.length]).toEqual([expect.stringMatching(/^..Bracket.*T1 v T16/s), 1])
  for (const duel of await duelsOf(event.cup, { needs: 'result' })) {
    await postDuel(event.cup, duel, { games: [[13, 7]] })
    site.wait({ seconds: 20 })
    await site.runDueWork()
  }
  const posts = await postsAfter(3, event)
  expect(posts).toHaveLength(2)
  expect(posts[1].content).toMatch(/Quarter-final\nT1 v T8.*T1 13–7 T16/s)
})

test('many groups get one post between them', async () => {
  const event = await drawnWithDiscord(20, { format: 'roundRobin', groupSize: 2 })
  await playOut(event.cup)
  const posts = await postsAfter(5, event)
  expect(posts.map(({ content }) => content.split('\n')[0])).toEqual(['**The groups are drawn**', '**Standings**'])
})
