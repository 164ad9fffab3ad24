import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { blank, upload } from '#testing/images.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  booksOf,
  draw,
  enterSolo,
  entryOf,
  namesOf,
  nextDraw,
  organizer,
  paidUp,
  paymentsOf,
  player,
  playMatch,
  published,
  times,
  tournamentDetails,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const WILD = { wildCard: true }
const funnel = (advancePerGroup, final = {}) => [
  { name: 'Qualifier', advancePerGroup },
  { name: 'Final', ...final },
]
const replan = (cup, slots, stages) => cup.host.try('PUT /tournaments/:id/plan', about(cup, { slots, stages }))

test('wild cards have their own count, fee and waiting list, and join their stage', async () => {
  const wildCards = { wildCardSlots: 1, wildCardFee: 19_900, wildCardStage: 2 }
  const cup = await published(site, { mode: 'solo', slots: 3, entryFee: 4900, stages: funnel(1), ...wildCards })
  const first = await paidUp(site, cup, undefined, WILD)
  const next = await player(site)
  await addTeams(cup, [...'AB'])
  expect(await cup.host.call('GET /tournaments/:id', cup)).toMatchObject({ slotsTaken: 2, wildCardsTaken: 1 })
  expect([first.order.amount, (await enterSolo(cup, next, WILD)).code]).toEqual([19_900, 'tournament_full'])
  expect((await waitInLine(cup, next, WILD)).data.placeInLine).toBe(1)

  await withdraw(first.person, first, { refund: 19_900 })
  await site.runDueWork()
  expect(await paymentsOf(first.person)).toMatchObject([{ status: 'refunded', refund: { amount: 19_900 } }])
  expect(await entryOf(next)).toMatchObject({ status: 'held', wildCard: true, entersAt: 2 })
  expect((await enterSolo(cup, next)).code).toBe('other_slot')
  await withdraw(next, { entryId: (await entryOf(next))._id })
  const last = await paidUp(site, cup, undefined, WILD)

  const [group] = await draw(cup, { method: 'snake' })
  await playMatch(cup, group)
  expect(namesOf(group.entries)).toEqual(['A', 'B'])
  expect((await nextDraw(cup)).data.entrants).toMatchObject([
    { name: 'A' },
    { entryId: last.entryId, via: 'Wild card' },
  ])
  expect((await draw(cup))[0].entries).toHaveLength(2)
  expect([await booksOf(cup), (await audit(site.ctx)).findings]).toMatchObject([
    { collected: 39_800, refunded: 19_900 },
    [],
  ])
})

test('a paid wild card in a free tournament is charged, and none is sold where there are none', async () => {
  const cup = await published(site, {
    mode: 'solo',
    stages: funnel(8),
    wildCardSlots: 1,
    wildCardFee: 500,
    wildCardStage: 2,
  })
  const [one, other] = await times(2, () => player(site))
  expect((await enterSolo(await published(site, { mode: 'solo' }), one, WILD)).code).toBe('no_wild_cards')
  expect([(await enterSolo(cup, one, WILD)).data, (await enterSolo(cup, other)).data]).toMatchObject([
    { status: 'held', amount: 500 },
    { status: 'confirmed', amount: 0 },
  ])
})

test('a plan that does not fit is refused at its field, and a draft keeps room for its invited teams', async () => {
  const host = await organizer(site)
  const bodyWith = (changes) => tournamentDetails(site, host, { slots: 32, ...changes })
  const create = (changes) => host.try('POST /admin/createTournament', { body: bodyWith(changes) })
  expect((await create({ stages: funnel(9) })).fields).toEqual({ 'stages.1.name': expect.stringContaining('18 teams') })
  expect(Object.keys((await create({ wildCardSlots: 2 })).fields)).toEqual(['wildCardStage'])

  const stages = funnel(7, { invitedSlots: 2 })
  const { data: draft } = await create({ stages })
  await addTeams({ ...about(draft), host }, ['A', 'B'])
  await addTeams({ ...about(draft), host }, ['Guest'], 2)
  const edit = async (changes) => (await host.try('PUT /tournaments/:id', about(draft, bodyWith(changes)))).code
  expect([await edit({}), await edit({ slots: 1 }), await edit({ stages })]).toEqual([
    'plan_too_small',
    'plan_too_small',
    undefined,
  ])
})

test('a plan can change until the draw, takes no slot away, and offers new ones to the waiting list', async () => {
  const cup = await published(site, { mode: 'solo', slots: 3, lobbySize: 4 })
  const person = await player(site)
  await addTeams(cup, [...'ABC'])
  await waitInLine(cup, person)
  expect((await replan(cup, 2, [{ name: 'Main' }])).code).toBe('plan_too_small')
  expect(Object.keys((await replan(cup, 8, funnel(3))).fields)).toEqual(['stages.1.name'])
  expect((await replan(cup, 8, funnel(2))).data).toMatchObject({ slots: 8, slotsTaken: 4, stages: funnel(2) })
  expect((await entryOf(person)).status).toBe('held')
  await draw(cup)
  expect((await replan(cup, 8, funnel(1))).code).toBe('already_drawn')
})

test('the banner and texts change after publication, and the terms do not change with them', async () => {
  const cup = await published(site, { entryFee: 4900 })
  const { url } = (await upload(cup.host, 'POST /image/addTeamImage', await blank(60, 20).png().toBuffer())).data
  const change = (body) => cup.host.try('PUT /tournaments/:id/details', about(cup, body))
  const details = { bannerUrl: url, overview: 'Now on Sunday' }
  expect((await change({ ...details, entryFee: 9900 })).data).toMatchObject({ ...details, entryFee: 4900 })
  expect(Object.keys((await change({ bannerUrl: 'banner.png' })).fields)).toEqual(['bannerUrl'])
})

test('a wild card that has been taken is not moved further from the final', async () => {
  const cup = await published(site, { mode: 'solo', slots: 8, stages: funnel(4), wildCardSlots: 1, wildCardStage: 2 })
  await enterSolo(cup, await player(site), WILD)
  expect((await replan(cup, 8, [{ name: 'Open', advancePerGroup: 6 }, ...funnel(3)])).code).toBe('wild_cards_devalued')
})
