import { expect, test } from 'vitest'
import { msg } from '#rules/messages.ts'
import { watchOwn } from '#testing/client.ts'
import { siteForFile } from '#testing/site.ts'
import {
  addMatch,
  answerInvite,
  draw,
  enterSolo,
  finishing,
  invite,
  newsOf,
  payOnSandbox,
  player,
  postResult,
  published,
  signUp,
  team,
  times,
  validate,
} from '#testing/story.ts'
import { notify, notifyEach } from './notifications.ts'

const site = siteForFile()

test('an invite is stored once, rings the open page of its reader alone, and its answer reaches the leader', async () => {
  const squad = await team(site, 1)
  const person = await signUp(site)
  const stranger = await signUp(site)
  const page = await watchOwn(person)
  const otherPage = await watchOwn(stranger)
  await invite(squad, person)
  await invite(squad, person)

  await expect.poll(page.names).toEqual(['notifications', 'team'])
  expect(await person.call('GET /notifications')).toMatchObject({
    unread: 1,
    notifications: [
      { kind: 'invite', text: `${squad.teamName} invited you to play BGMI`, path: '/TeamLounge?game=BGMI' },
    ],
  })
  await answerInvite(squad, person, 'reject')
  expect(await newsOf(squad.leader)).toEqual([`${person.username} declined the invite to ${squad.teamName}`])
  expect([otherPage.names(), await newsOf(stranger)]).toEqual([[], []])
  expect(await site.visitor().try('GET /notifications/events')).toMatchObject({ status: 401 })
})

test("reading stops at the one named, and never touches another player's", async () => {
  const squads = await times(3, () => team(site, 1))
  const person = await signUp(site)
  const other = await signUp(site)
  for (const reader of [other, person]) for (const squad of squads) await invite(squad, reader)
  const { notifications, nextCursor: cursor } = await person.call('GET /notifications', { query: { limit: 2 } })
  await person.call('PUT /notifications/read', { body: { upTo: notifications[1]._id } })

  expect(await person.call('GET /notifications', { query: { cursor } })).toMatchObject({
    unread: 1,
    notifications: [{ readAt: expect.any(String) }],
  })
  expect((await other.call('GET /notifications')).unread).toBe(3)
})

test('a player hears of the slot, the draw and each result, and of a correction only if it is theirs', async () => {
  const cup = await published(site, { mode: 'solo', name: 'Dusk Cup' })
  const people = await times(2, () => player(site))
  for (const person of people) await enterSolo(cup, person)
  const [group] = await draw(cup)
  const match = await addMatch(cup, group)
  const [winner, second] = group.entries.map(({ name }) => people.find(({ username }) => username === name))
  await postResult(cup, match, finishing(group.entries, [1]))
  await postResult(cup, match, finishing(group.entries, [1, 3]))

  expect(await newsOf(winner)).toEqual([
    'Dusk Cup, M01: place 1, 1 kill',
    'Dusk Cup, Main event: you are in Group 01, slot 1',
    `${winner.username} has a slot in Dusk Cup`,
  ])
  expect((await newsOf(second))[0]).toBe('Dusk Cup, M01 corrected: place 2, 3 kills')
})

test('the history and the notifications follow an order from its hold to a refund', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const person = await player(site)
  const history = async (of = person) => (await of.call('GET /payments')).payments.map(({ status }) => status)
  await enterSolo(cup, person)
  expect([await history(), await newsOf(person)]).toEqual([['pending'], []])

  site.wait({ minutes: 11 })
  const { data: order } = await enterSolo(cup, person)
  for (const _ of ['seated', 'one too many']) await validate(person, await payOnSandbox(person, order))
  await site.runDueWork()
  expect(await history()).toEqual(['refunded', 'paid', 'unpaid'])
  expect(await newsOf(person)).toEqual([
    expect.stringMatching(/^Your refund of ₹49 .* has been sent/),
    expect.stringMatching(/^₹49 .* is being refunded. The entry was paid for twice$/),
    expect.stringMatching(/^Your ₹49 .* is paid/),
    expect.stringContaining('has a slot'),
  ])
  expect(await history(await signUp(site))).toEqual([])
})

test('a notification is deleted after 90 days, and a newer one stays', async () => {
  const reader = await signUp(site)
  const tell = (text) =>
    site.ctx.db.transact((tx) => notify(site.ctx, tx, [reader.id], { kind: 'site', text, path: '/' }))
  await tell('Old')
  site.wait({ minutes: 2 })
  await tell('Newer')
  site.wait({ minutes: 90 * 1440 - 1 })
  await site.runDueWork()
  expect(await site.sql('select text from notifications where user_id = $1', [reader.id])).toEqual([{ text: 'Newer' }])
})

test('texts that are stored together reach their own readers in order, whatever they hold', async () => {
  const [plain, worded] = await times(2, () => signUp(site))
  const texts = ['NULL', '', 'a "b" \\', '{c,d}', 'half \ud83d', 'NULL']
  const news = texts.flatMap((text) => [
    { userId: plain.id, text },
    { userId: worded.id, text: msg('{tournament} has changed', { tournament: text }) },
  ])
  const addressed = news.map((item) => ({ ...item, kind: 'staff', path: '/organize' }))
  await site.ctx.db.transact((tx) => notifyEach(site.ctx, tx, addressed))
  const newestFirst = texts.map((text) => text.toWellFormed()).toReversed()
  expect(await newsOf(plain)).toEqual(newestFirst)
  expect(await newsOf(worded)).toEqual(newestFirst.map((text) => `${text} has changed`))
})
