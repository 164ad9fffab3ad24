import { expect, test } from 'vitest'
import { lobbiesOf, nextWeek, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { enteredSquad, enterSquad, playersOf, retype, typedPlayer, typedSquad, usualSquad } from '#testing/squads.ts'
import {
  about,
  draw,
  enterSolo,
  enterTeam,
  entryOf,
  newsOf,
  payOnSandbox,
  player,
  published,
  saveUid,
  signUp,
  signUpShort,
  slotsTaken,
  team,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'

const site = siteForFile()
const typedCup = (changes = {}) => published(site, { typedLineups: true, ...changes })
const withNewUid = (typed) => ({ ...typed, gameUid: typedPlayer().gameUid })
const uidOf = async (person) => (await person.call('GET /gamingInfo/get'))[0].gameId

test('a captain with nothing but a code enters a squad, and has an ordinary team and profile for it', async () => {
  const cup = await typedCup({ substitutes: 1 })
  const squad = typedSquad(5)
  const { captain, order } = await enteredSquad(site, cup, squad)
  const entry = await entryOf(captain)

  expect(order).toMatchObject({ status: 'confirmed', orderId: null })
  expect(entry).toMatchObject({ name: squad.name, invited: false, hasPass: true })
  expect(entry.players).toEqual(
    squad.players.map((typed, index) => ({
      ...typed,
      userId: index === 0 ? captain.id : null,
      substitute: index === 4,
      claimedAt: null,
    })),
  )
  expect(entry.lineup).toEqual([{ userId: captain.id, inGameName: squad.players[0].inGameName, substitute: false }])
  expect(await captain.call('GET /team/get-team', { query: { teamId: entry.teamId } })).toMatchObject({
    teamName: squad.name,
    teamLeader: captain.id,
    players: [{ username: squad.players[0].inGameName, gameId: squad.players[0].gameUid }],
  })
  // The answer was lost, and the phone asks again.
  expect((await enterSquad(cup, captain, squad)).code).toBe('already_registered')
  expect(await slotsTaken(cup)).toBe(1)
})

test('a refused squad names its fault, and leaves no team or profile behind', async () => {
  const cup = await typedCup()
  const captain = await signUpShort(site)
  const squad = typedSquad()
  const [first, second, third] = squad.players
  const faultsOf = async (changes, into = cup) => {
    const { code, fields } = await enterSquad(into, captain, { ...squad, ...changes })
    return [code, ...Object.keys(fields ?? {})]
  }

  expect(await faultsOf({}, await published(site))).toEqual(['accounts_only'])
  expect(await faultsOf({ name: undefined })).toEqual(['invalid_input', 'squad.name'])
  expect(await faultsOf({ players: [] })).toEqual(['not_enough_members', 'squad.players'])
  expect(await faultsOf({ players: [first, second, third] })).toEqual(['not_enough_members', 'squad.players'])
  expect(await faultsOf({ players: typedSquad(5).players })).toEqual(['lineup_too_large', 'squad.players'])
  expect(await faultsOf({ players: [first, second, third, second] })).toEqual([
    'invalid_input',
    'squad.players.3.gameUid',
  ])
  expect(await usualSquad(captain)).toMatchObject({ teamId: null, players: [{ gameUid: '' }] })
})

test("a UID plays once, however it is spelt, and whether it was typed or is an account's", async () => {
  const cup = await typedCup({ mode: 'duo' })
  const duo = await team(site, 2)
  const taken = await uidOf(duo.members[1])
  const spelt = `${taken.slice(0, 4)} ${taken.slice(4).replace(/\d/g, (digit) => '०१२३४५६७८९'[digit])}\u200b`
  const squad = { name: 'Copies', players: [typedPlayer(), { inGameName: 'Copy', gameUid: spelt }] }
  const typist = await enteredSquad(site, cup, squad)

  expect((await enterTeam(cup, duo)).code).toBe('player_already_entered')
  await withdraw(typist.captain, typist.order)
  expect((await enterTeam(cup, duo)).status).toBe(200)
  expect(await enterSquad(cup, typist.captain, squad)).toMatchObject({
    code: 'player_already_entered',
    message: expect.stringContaining('Copy'),
  })
  // Two players without accounts are not the same player.
  await enteredSquad(site, cup, typedSquad(2))
  await enteredSquad(site, cup, typedSquad(2))
  expect(await slotsTaken(cup)).toBe(3)
})

test('the next form is filled with the last squad, and a corrected name or UID carries on', async () => {
  const first = await enteredSquad(site, await typedCup())
  const { captain } = first
  expect(await usualSquad(captain)).toMatchObject({ name: first.name, players: first.players })

  const corrected = { name: 'Spelt Right', players: first.players.with(0, withNewUid(first.players[0])) }
  await enterSquad(await typedCup(), captain, corrected)
  const entries = (await captain.call('GET /entries')).entries

  expect(await usualSquad(captain)).toMatchObject(corrected)
  expect(entries.map(({ name }) => name)).toEqual(['Spelt Right', first.name])
  expect(entries[0].teamId).toBe(entries[1].teamId)
})

test('a leader types a stand-in beside members, who need no claim. A member cannot enter a squad of their own', async () => {
  const cup = await typedCup()
  const trio = await team(site, 3)
  const usual = await usualSquad(trio.leader)
  const squad = { name: 'For One Night', players: [...usual.players, typedPlayer()] }

  const notTheirs = { ...squad, players: squad.players.with(0, withNewUid(squad.players[0])) }
  expect(await enterSquad(cup, trio.leader, notTheirs)).toMatchObject({
    code: 'uid_locked',
    fields: { 'squad.players.0.gameUid': expect.stringContaining(usual.players[0].gameUid) },
  })
  const ownSquad = { name: 'Mutiny', players: [usual.players[1], ...typedSquad(3).players] }
  expect((await enterSquad(cup, trio.members[1], ownSquad)).message).toContain(trio.teamName)
  expect((await usualSquad(trio.members[1])).ledByAnother).toBe(true)

  await enterSquad(cup, trio.leader, squad)
  const entry = await entryOf(trio.members[2])
  expect(entry).toMatchObject({ name: 'For One Night', teamId: trio._id })
  expect(entry.players.map(({ userId }) => userId)).toEqual([...trio.members.map(({ id }) => id), null])
  expect((await usualSquad(trio.leader)).name).toBe(trio.teamName)
})

test("a captain is found by their UID wherever it stands, and another player's never becomes theirs", async () => {
  const first = await enteredSquad(site, await typedCup())
  const { captain, players } = first
  const cup = await typedCup()
  const withStandIn = players.with(0, typedPlayer())
  expect((await enterSquad(cup, captain, { ...first, players: withStandIn })).code).toBe('uid_locked')
  await enterSquad(cup, captain, { ...first, players: players.toReversed() })
  expect((await entryOf(captain)).players.map(({ userId }) => userId)).toEqual([null, null, null, captain.id])

  expect((await retype(first, withStandIn)).data.lineup).toEqual([])
  expect(await captain.call('GET /gamingInfo/get')).toMatchObject([
    { gameId: players[0].gameUid, inGameName: players[0].inGameName },
  ])
})

test('a manager enters four players and plays in none of their places, the next time too', async () => {
  const manager = await player(site)
  const squad = { ...typedSquad(), callerPlays: false }
  await enterSquad(await typedCup(), manager, squad)

  expect(await entryOf(manager)).toMatchObject({ lineup: [], players: squad.players })
  expect(await usualSquad(manager)).toMatchObject(squad)
})

test('a newcomer whose UID was typed by someone else takes it out, and then enters with it', async () => {
  const cup = await typedCup()
  const other = await enteredSquad(site, cup)
  const newcomer = await signUpShort(site)
  const squad = { ...typedSquad(), players: [other.players[1], ...typedSquad(3).players] }
  const takeOut = (player) => newcomer.try('DELETE /tournaments/:id/typed-uid', { ...cup, body: { player } })

  expect((await enterSquad(cup, newcomer, squad)).fields).toHaveProperty(['squad.players.0.gameUid'])
  expect((await takeOut(other.players[0])).code).toBe('uid_not_typed')
  await takeOut(squad.players[0])
  expect((await enterSquad(cup, newcomer, squad)).status).toBe(200)
})

test('a solo player enters the same way, and two of one in-game name both get in', async () => {
  const cup = await typedCup({ mode: 'solo' })
  const names = []
  for (const person of [await signUpShort(site), await signUpShort(site)]) {
    await enterSolo(cup, person, { squad: { players: [{ ...typedPlayer(), inGameName: 'Lone Wolf' }] } })
    const { username, assembleId } = await person.call('GET /user')
    names.push([(await entryOf(person)).name, username.replace(assembleId, 'ID')])
  }
  expect(names).toEqual([
    ['Lone Wolf', 'Lone Wolf'],
    ['Lone Wolf (2)', 'Lone Wolf-ID'],
  ])
})

test('a paid squad needs the declaration, holds its slot at once, and can wait in line', async () => {
  const cup = await typedCup({ entryFee: 4900, slots: 2 })
  const captain = await signUpShort(site)
  const squad = typedSquad()
  expect((await enterSquad(cup, captain, { ...squad, adultsOrConsented: false })).code).toBe('declaration_needed')

  const { data: order } = await enterSquad(cup, captain, { ...squad, adultsOrConsented: true })
  expect(order).toMatchObject({ status: 'held', amount: 4900 })
  expect((await enterSquad(cup, captain, { ...squad, name: 'Spelt Right' })).data.orderId).toBe(order.orderId)
  const { data: paid } = await validate(captain, await payOnSandbox(captain, order))
  expect(paid).toMatchObject({ status: 'confirmed', name: 'Spelt Right', players: squad.players })

  await enteredSquad(site, cup)
  const late = await signUpShort(site)
  const lateSquad = typedSquad()
  expect((await waitInLine(cup, late, { squad: lateSquad })).data.placeInLine).toBe(1)
  await withdraw(captain, order)
  expect((await enterSquad(cup, late, lateSquad)).data).toMatchObject({ status: 'held', amount: 4900 })
})

test('a late payment does not seat the typed players of a team that has disbanded', async () => {
  const cup = await typedCup({ entryFee: 4900 })
  const { captain, order } = await enteredSquad(site, cup)
  const { teamId } = await entryOf(captain)
  await captain.call('POST /payment/failed-payment-sd', { body: { orderId: order.orderId } })
  await captain.call('DELETE /teams/:teamId', { params: { teamId } })

  expect((await validate(captain, await payOnSandbox(captain, order))).code).toBe('payment_refunded')
})

test('the owner of a typed UID is told, and takes it out before the draw but not after', async () => {
  const cup = await typedCup({ substitutes: 1 })
  const owner = await player(site)
  const second = await player(site)
  const squad = typedSquad(5)
  squad.players[1].gameUid = await uidOf(owner)
  squad.players[2].gameUid = await uidOf(second)
  const entered = await enteredSquad(site, cup, squad)

  expect(await newsOf(owner)).toEqual([expect.stringContaining(`typed into the line-up of ${squad.name}`)])
  expect(await owner.call('GET /entries')).toMatchObject({ entries: [] })
  expect(await owner.call('GET /tournaments/:id/typed-uid', cup)).toMatchObject({
    entryName: squad.name,
    removable: true,
  })
  await owner.call('DELETE /tournaments/:id/typed-uid', { ...cup, body: {} })

  const left = await playersOf(entered)
  expect(left.map(({ gameUid, substitute }) => [gameUid, substitute])).toEqual(
    squad.players.toSpliced(1, 1).map(({ gameUid }) => [gameUid, false]),
  )
  expect((await newsOf(entered.captain))[0]).toContain('took it out of the line-up')
  expect(await owner.call('GET /tournaments/:id/typed-uid', cup)).toBeNull()

  expect((await retype(entered, squad.players)).code).toBe('uid_taken_out')
  await retype(entered, [...left, typedPlayer()])
  expect(await newsOf(second)).toHaveLength(1)
  await draw(cup)
  expect((await second.call('GET /tournaments/:id/typed-uid', cup)).removable).toBe(false)
  expect((await second.try('DELETE /tournaments/:id/typed-uid', { ...cup, body: {} })).code).toBe('already_drawn')
})

test('taking a UID out locks it, so one account cannot empty a line-up', async () => {
  const cup = await typedCup()
  const victim = await enteredSquad(site, cup)
  const rival = await signUp(site)
  const asSolo = async (typed) => enterSolo(await typedCup({ mode: 'solo' }), rival, { squad: { players: [typed] } })
  await asSolo(victim.players[1])
  await rival.call('DELETE /tournaments/:id/typed-uid', { ...cup, body: {} })

  expect((await asSolo(victim.players[2])).code).toBe('uid_locked')
  await expect(saveUid(rival, 'BGMI', victim.players[2].gameUid)).rejects.toThrow(/locked/)
})

test('the captain and the staff retype a line-up, and nobody else does', async () => {
  const cup = await typedCup()
  const entered = await enteredSquad(site, cup)
  const ownCorrected = entered.players.with(0, withNewUid(entered.players[0]))
  await retype(entered, ownCorrected)
  expect((await playersOf(entered))[0]).toMatchObject({ ...ownCorrected[0], userId: entered.captain.id })
  expect(await uidOf(entered.captain)).toBe(ownCorrected[0].gameUid)

  const byStaff = ownCorrected.with(3, typedPlayer())
  expect((await retype(entered, byStaff, await player(site))).code).toBe('leader_only')
  expect((await retype(entered, byStaff.slice(1))).code).toBe('not_enough_members')
  expect((await retype(entered, byStaff, cup.host)).data.players).toMatchObject(byStaff)

  const strict = await published(site)
  const full = await team(site)
  const { data } = await enterTeam(strict, full)
  expect((await retype({ _id: data.entryId }, byStaff, full.leader)).code).toBe('accounts_only')
})

test('a ban follows a typed UID into a new squad', async () => {
  const people = []
  const week = nextWeek(site, people)
  await week.go(1, '09:00')
  const series = await startSeries(site, { mode: 'duo', typedLineups: true })
  people.push(series.host)
  await week.go(1, '12:30')
  const [lobby] = await lobbiesOf(series)
  const banned = await enteredSquad(site, lobby, typedSquad(2))
  await series.host.call('POST /entries/:id/ban', about(banned, { days: 2, reason: 'Teaming' }))

  const smuggling = { name: 'Fresh Start', players: [typedPlayer(), { ...banned.players[1], inGameName: 'Renamed' }] }
  const captain = await signUpShort(site)
  expect((await enterSquad(lobby, captain, smuggling)).message).toMatch(/^Renamed is banned/)
  expect((await enterSquad(lobby, captain, typedSquad(2))).status).toBe(200)
})
