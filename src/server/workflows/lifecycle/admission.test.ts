import { expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { siteForFile } from '#testing/site.ts'
import {
  about,
  addTeams,
  changesOf,
  draw,
  enterSolo,
  enterTeam,
  entryOf,
  mailAbout,
  namesOf,
  newsOf,
  overviewOf,
  paidUp,
  paymentsOf,
  player,
  playMatch,
  published,
  refresh,
  revoke,
  rule,
  schedule,
  team,
  times,
  waitInLine,
} from '#testing/story.ts'

const site = siteForFile()
const listed = async (cup, query) =>
  namesOf((await cup.host.call('GET /tournaments/:id/entries', { ...cup, query })).entries)
const checkIn = (person, { entryId: id }) => person.try('POST /entries/:id/check-in', { params: { id } })
/** Check-in opens in about 20 minutes, and closes in about 50. */
const withCheckIn = (changes = {}) =>
  published(site, {
    mode: 'solo',
    checkInOpens: 40,
    checkInCloses: 10,
    ...schedule(site, { closes: 10, starts: 60 }),
    ...changes,
  })

async function pass(minutes, ...people) {
  site.wait({ minutes })
  await refresh(...people)
  await site.runDueWork()
}

test('entries are found by the letters of their names, and by their kind', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await addTeams(cup, ['亗 ЅØᴜʟ 亗', '100% Soul', 'Hydra'])
  await enterSolo(cup, person)
  expect(await listed(cup, { search: 'soul' })).toEqual(['亗 ЅØᴜʟ 亗', '100% Soul'])
  expect(await listed(cup, { search: '%' })).toEqual(['100% Soul'])
  expect(await listed(cup, { only: 'invited', search: 'y' })).toEqual(['Hydra'])
  expect([await listed(cup, { only: 'not_checked_in' }), await listed(cup, { only: 'wild_card' })]).toEqual([
    [person.username],
    [],
  ])
})

test('the draw waits until each entry is approved or rejected', async () => {
  const cup = await published(site, { mode: 'solo', needsApproval: true })
  const [first, second, third] = await times(3, async () => (await enterSolo(cup, await player(site))).data.entryId)
  await addTeams(cup, ['Guests'])
  const approve = async (body) => (await cup.host.call('POST /tournaments/:id/approvals', about(cup, body))).message
  expect([await approve({ entryIds: [] }), await approve({ entryIds: [first] })]).toEqual([
    '0 entries approved',
    '1 entry approved',
  ])
  expect([(await listed(cup, { only: 'pending' })).length, (await overviewOf(cup)).pendingEntries]).toEqual([2, 2])
  await expect(draw(cup)).rejects.toThrow('2 entries are still to approve')
  await cup.host.call('POST /entries/:id/rejection', about({ _id: second }, { reason: 'Emulator' }))
  expect(await approve({})).toBe('1 entry approved')
  const drawn = (await draw(cup))[0].entries.map(({ _id }) => _id)
  expect([first, second, third].map((id) => drawn.includes(id))).toEqual([true, false, true])
})

test('a payer is told that the slot still needs approval and a check-in, and not that it is confirmed', async () => {
  const cup = await withCheckIn({ entryFee: 4900, needsApproval: true })
  const { person } = await paidUp(site, cup)
  const { text } = await mailAbout(site, person.email, 'is paid, and waits for approval')
  expect(text).toMatch(/has yet to approve your entry.*Check in between .* or you lose the slot/s)
  expect(text).not.toContain('the slot is yours')
  const closesAt = new Date(Date.parse(cup.startsAt) - 600_000).toISOString()
  expect(await entryOf(person)).toMatchObject({ pending: true, needsApproval: true, checkIn: { closesAt } })

  await cup.host.call('POST /tournaments/:id/approvals', about(cup, {}))
  await draw(cup)
  expect(await entryOf(person)).toMatchObject({ pending: false, needsApproval: false, checkIn: null })
})

test.each([
  [
    { refundPercent: 50 },
    { status: 'refunded', refund: { amount: 2450 } },
    'is being refunded. The entry did not check in',
  ],
  [{ refundHours: 1 }, { status: 'forfeited', refund: null }, 'its ₹49 is not refunded'],
])(
  'a no-show is reminded, is refunded by the terms %j, and its slot goes to the waiting list',
  async (terms, payment, news) => {
    const cup = await withCheckIn({ slots: 3, entryFee: 4900, ...terms })
    const present = await paidUp(site, cup)
    const absent = await paidUp(site, cup)
    const next = await player(site)
    await addTeams(cup, ['Guests'])
    await waitInLine(cup, next)
    const people = [cup.host, present.person, absent.person, next]
    expect((await checkIn(present.person, present)).code).toBe('check_in_not_open')
    await pass(25, ...people)
    await mailAbout(site, absent.person.email, 'Check in for')
    expect([(await checkIn(next, absent)).status, (await checkIn(present.person, present)).status]).toEqual([404, 200])
    expect((await overviewOf(cup)).notCheckedIn).toBe(1)

    await pass(26, ...people)
    expect(await entryOf(absent.person)).toMatchObject({ status: 'withdrawn', exit: 'no_show' })
    await site.runDueWork()
    expect(await paymentsOf(absent.person)).toMatchObject([payment])
    expect((await newsOf(absent.person)).join()).toContain(news)
    const receipt = await absent.person.call('GET /payments/:paymentId', { params: { paymentId: absent.paymentId } })
    expect(receipt.entry).toEqual({ pending: false, exit: 'no_show' })
    expect(await listed(cup, { status: 'confirmed' })).toEqual([present.person.username, 'Guests'])
    expect((await enterSolo(cup, next)).data).toMatchObject({ status: 'held', amount: 4900 })
    expect((await changesOf(cup.host))[0]).toBe('Assemble: Closed check-in, which freed 1 slot')
    expect((await audit(site.ctx)).findings).toEqual([])
  },
)

test.each([
  [5, 'withdrawn'],
  [55, 'confirmed'],
])('after a draw that stood for %i minutes is undone, one who has not checked in is %s', async (minutes, status) => {
  const cup = await withCheckIn()
  const person = await player(site)
  await enterSolo(cup, person)
  await draw(cup)
  await pass(minutes, cup.host)
  await cup.host.call('DELETE /stages/:id/draw', about(cup.stages[0]))
  await pass(50, person)
  expect((await entryOf(person)).status).toBe(status)
})

test('staff change a line-up that has played, and a disqualified one gets no room until it is let back', async () => {
  const cup = await published(site, { mode: 'duo' })
  const trio = await team(site, 3)
  const [leader, starter, reserve] = trio.members
  const entry = { _id: (await enterTeam(cup, trio, [leader, starter])).data.entryId }
  const [group] = await draw(cup)
  await playMatch(cup, group)
  const change = async (person, other) =>
    (await person.try('PUT /entries/:id/lineup', about(entry, { lineup: [leader.id, other.id] }))).code
  expect([await change(leader, reserve), await change(cup.host, cup.host), await change(cup.host, reserve)]).toEqual([
    'lineup_played',
    'lineup_not_in_team',
    undefined,
  ])
  const rooms = async (person) =>
    (await person.try('GET /admin/getT_Idp', { query: { tournamentId: cup._id, groupId: group._id } })).status
  expect([await rooms(starter), await rooms(reserve)]).toEqual([403, 200])

  const { data: ruling } = await rule(cup, cup.stages[0], entry, 'disqualification')
  await mailAbout(site, leader.email, 'is disqualified from')
  expect([await rooms(reserve), await listed(cup, { status: 'disqualified' })]).toEqual([403, [trio.teamName]])
  await revoke(cup, ruling)
  expect(await rooms(reserve)).toBe(200)
})
