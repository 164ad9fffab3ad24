import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  addTeams,
  draw,
  enterSolo,
  enterTeam,
  join,
  payOnSandbox,
  player,
  published,
  saveUid,
  schedule,
  signUp,
  slotsTaken,
  team,
  times,
  validate,
} from '#testing/story.ts'

const site = siteForFile()
const list = (cup, query = {}) => site.visitor().call('GET /tournaments/:id/entries', { ...cup, query })

test('a free entry is confirmed at once, and only once', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  const answers = await times(3, () => enterSolo(cup, person))
  expect(answers.map(({ code = 'ok' }) => code).sort()).toEqual(['already_registered', 'already_registered', 'ok'])
  expect(answers.find(({ data }) => data).data).toMatchObject({
    status: 'confirmed',
    orderId: null,
    amount: 0,
    currency: 'INR',
  })
  expect(await list(cup)).toMatchObject({ total: 1, entries: [{ name: person.username, status: 'confirmed' }] })
})

test('a squad enters with its starters, who each find the entry', async () => {
  const cup = await published(site)
  const squad = await team(site, 5)
  const { data } = await enterTeam(cup, squad)
  const entriesOf = async (person) => (await person.call('GET /entries')).entries
  const lineup = squad.members.slice(0, 4).map(({ id }) => ({ userId: id, substitute: false }))
  expect(await entriesOf(squad.members[3])).toMatchObject([{ _id: data.entryId, name: squad.teamName, lineup }])
  expect(await entriesOf(await player(site))).toEqual([])
})

test('a duo is picked from the team, with a substitute where the tournament allows one', async () => {
  const cup = await published(site, { mode: 'duo', substitutes: 1 })
  const squad = await team(site)
  expect(await enterTeam(cup, squad)).toMatchObject({ status: 400, code: 'lineup_needed' })
  expect(await enterTeam(cup, squad, squad.members)).toMatchObject({ code: 'lineup_too_large' })
  await enterTeam(cup, squad, squad.members.slice(1))
  const [{ lineup }] = (await squad.leader.call('GET /entries')).entries
  expect(lineup.map(({ substitute }) => substitute)).toEqual([false, false, true])
})

test('a team that may not enter is told why, and takes no slot', async () => {
  const cup = await published(site)
  const squad = await team(site, 3)
  const refusal = async (answer) => (await answer).message
  expect(await refusal(enterSolo(cup, squad.leader))).toBe('You need a team to register for this tournament')
  expect(await refusal(enterTeam(cup, await team(site, 1, 'CODM')))).toBe("You don't have a BGMI team")
  expect(await refusal(enterTeam(cup, squad))).toBe('Not enough members in team')
  expect(await refusal(enterTeam(cup, squad, [...squad.members, await player(site)]))).toBe(
    'Everyone in the line-up must be in the team',
  )
  await join(squad, await signUp(site))
  expect(await refusal(enterTeam(cup, squad))).toBe('One of team member has not set its game details')
  expect(await refusal(enterTeam(cup, { ...squad, leader: squad.members[1] }))).toBe(
    'Only team leader can start the registration process',
  )
  expect(await slotsTaken(cup)).toBe(0)
})

test('a solo player needs a UID that nobody else in the tournament plays on', async () => {
  const cup = await published(site, { mode: 'solo' })
  const first = await signUp(site)
  const second = await signUp(site)
  expect(await enterSolo(cup, first)).toMatchObject({ message: 'Game details not set' })
  for (const person of [first, second]) await saveUid(person, 'BGMI', '5999999999')
  await enterSolo(cup, first)
  expect(await enterSolo(cup, second)).toMatchObject({ status: 409, code: 'player_already_entered' })
  expect(await slotsTaken(cup)).toBe(1)
})

test("the specification's payload works, but not in someone else's name", async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  const order = (userId) =>
    person.try('POST /payment/create-order', { body: { userId, gameId: cup._id, userInGameId: '1', currency: 'INR' } })
  expect([(await order(cup.host.id)).status, (await order(person.id)).status]).toEqual([403, 200])
})

test('registration is open between its two times, and until the draw', async () => {
  const timed = await published(site, { mode: 'solo', ...schedule(site, { opens: 3, closes: 8 }) })
  const [early, late] = await times(2, () => player(site))
  expect(await enterSolo(timed, early)).toMatchObject({ code: 'registration_not_open' })
  site.wait({ minutes: 4 })
  expect(await enterSolo(timed, early)).toMatchObject({ status: 200 })
  site.wait({ minutes: 5 })
  expect(await enterSolo(timed, late)).toMatchObject({ code: 'registration_closed' })

  const drawn = await published(site, { mode: 'solo' })
  await enterSolo(drawn, early)
  await draw(drawn)
  expect(await enterSolo(drawn, late)).toMatchObject({ code: 'registration_closed' })
  await expect(addTeams(drawn, ['Late'])).rejects.toThrow('already_drawn')
})

test('invited teams take slots, and are added all together or not at all', async () => {
  const cup = await published(site, { mode: 'solo', slots: 3 })
  expect(await addTeams(cup, ['=Zeta', '<b>Alpha</b>'])).toMatchObject([{ name: '=Zeta' }, { name: '<b>Alpha</b>' }])
  await expect(addTeams(cup, ['C', 'D'])).rejects.toThrow(/409.*tournament_full/)
  await expect(addTeams(cup, ['=ZETA'])).rejects.toThrow('name_taken')
  await addTeams(cup, ['C'])
  expect(await enterSolo(cup, await player(site))).toMatchObject({ status: 409, code: 'tournament_full' })

  const first = await list(cup, { limit: 2 })
  expect([first.total, first.entries.length]).toEqual([3, 2])
  expect(await list(cup, { cursor: first.nextCursor })).toMatchObject({ entries: [{ name: 'C' }], nextCursor: null })
})

test('an invited team can be removed until the draw, which frees its slot and its name', async () => {
  const cup = await published(site, { mode: 'solo', slots: 2 })
  const person = await player(site)
  const remove = (id) => cup.host.try('DELETE /entries/:id', { params: { id } })
  const [first] = await addTeams(cup, ['Vipers'])
  const { data } = await enterSolo(cup, person)
  expect(await remove(data.entryId)).toMatchObject({ status: 409, code: 'not_invited' })
  expect([(await remove(first._id)).status, (await remove(first._id)).status]).toEqual([200, 404])
  const [second] = await addTeams(cup, ['Vipers'])
  await draw(cup)
  expect(await remove(second._id)).toMatchObject({ status: 409, code: 'already_drawn' })
})

test('an entrant whose name is taken is numbered, and so is one who pays late', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const [early, late] = await times(2, () => player(site))
  const { data: order } = await enterSolo(cup, late)
  site.wait({ minutes: 11 })
  await addTeams(cup, [early.username.toUpperCase(), `${early.username} (2)`, late.username])
  await enterSolo(cup, early)
  expect((await validate(late, await payOnSandbox(late, order))).data.name).toBe(`${late.username} (2)`)
  expect((await list(cup, { status: 'held' })).entries).toMatchObject([{ name: `${early.username} (3)` }])
})

test('the database itself refuses a second entry for a player', async () => {
  const cup = await published(site, { mode: 'solo' })
  const person = await player(site)
  await enterSolo(cup, person)
  const [other] = await addTeams(cup, ['Other'])
  const insert = `insert into lineups values ($1, $2, $3, 0, false, 'another uid', 'name')`
  await expect(site.sql(insert, [other._id, cup._id, person.id])).rejects.toThrow('lineups_player_plays_once')
})
