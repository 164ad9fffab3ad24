import { describe, expect, test } from 'vitest'
import { audit } from '#money/audit/index.ts'
import { watchOwn } from '#testing/client.ts'
import { readmit, seat, takeOut } from '#testing/replacements.ts'
import { lobbiesOf, matchesOfLobby, nextWeek, slotsOf, startSeries } from '#testing/scrims.ts'
import { siteForFile } from '#testing/site.ts'
import { claim, claimCodeOf, enteredSquad, enterSquad, retype, typedPlayer, typedSquad } from '#testing/squads.ts'
import {
  about,
  addTeams,
  changesOf,
  complete,
  draw,
  drawByHand,
  enterSolo,
  enterTeam,
  entryOf,
  finishing,
  join,
  namesOf,
  newsOf,
  organizer,
  outcomes,
  PASSWORD,
  paidUp,
  paymentsOf,
  payOnSandbox,
  play,
  player,
  playMatch,
  postResult,
  published,
  refresh,
  saveUid,
  schedule,
  signUp,
  signUpShort,
  slotsTaken,
  staffMember,
  team,
  times,
  validate,
  waitInLine,
  withdraw,
} from '#testing/story.ts'
import { sweepBars } from './end.ts'

const site = siteForFile()

const ofHost = (host, more) => ({ params: { id: host.organizationId }, ...more })
const ban = (host, body) =>
  host.try('POST /organizations/:id/bans', ofHost(host, { body: { reason: 'Hacks', ...body } }))
const preview = (host, body) =>
  host.call('POST /organizations/:id/bans-preview', ofHost(host, { body: { reason: 'Hacks', ...body } }))
const bansOf = async (host, search = '') =>
  (await host.call('GET /organizations/:id/bans', ofHost(host, { query: { search } }))).bans
const lift = (host, banned) => host.call('DELETE /bans/:id', about(banned))
const uidOf = async (person) => (await person.call('GET /gamingInfo/get'))[0].gameId
const byUid = async (person) => ({ game: 'BGMI', gameUid: await uidOf(person) })
const listedForStaff = async (cup) => (await cup.host.call('GET /tournaments/:id/entry-forms', cup)).entries
const invite = (cup, ...teams) => cup.host.try('POST /tournaments/:id/entries', { ...cup, body: { teams } })
const lastNews = async (person) => (await newsOf(person))[0]

describe('a ban', () => {
  test("from a finished event keeps the team and its players out of all that host's events, until it is lifted", async () => {
    const duo = await team(site, 2)
    const past = await published(site, { mode: 'duo' })
    const { host } = past
    const { entryId } = (await enterTeam(past, duo)).data
    await addTeams(past, ['Others'])
    await play(past, [duo.teamName, 'Others'])
    await complete(past)
    const { data: made } = await ban(host, { entryId })
    expect(made).toMatchObject({ name: duo.teamName, entryId, scope: 'all', endsAt: null, tournamentName: past.name })
    expect(await lastNews(duo.members[1])).toMatch(/is banned from all events of .* for good: Hacks$/)

    const next = await published(site, { mode: 'duo' }, host)
    const solo = await published(site, { mode: 'solo' }, host)
    expect(await enterTeam(next, duo)).toMatchObject({ code: 'banned', message: expect.stringContaining('Hacks') })
    expect((await enterSolo(solo, duo.members[1])).code).toBe('banned')
    const { data: elsewhere } = await enterTeam(await published(site, { mode: 'duo' }), duo)
    expect(elsewhere.status).toBe('confirmed')
    const told = await duo.leader.call('GET /user/bans')
    expect(told).toContainEqual(expect.objectContaining({ concerns: 'team', name: duo.teamName, game: 'BGMI' }))

    const newcomer = await player(site)
    await join(duo, newcomer)
    expect((await enterSolo(solo, newcomer)).status).toBe(200)

    expect((await lift(host, made)).message).toBe('The ban is lifted')
    expect((await lift(host, made)).message).toBe('That ban is over already')
    expect(await lastNews(duo.leader)).toMatch(/has lifted the ban of .*\. You can enter again$/)
    expect((await enterTeam(next, duo, duo.members.slice(0, 2))).status).toBe(200)
    expect(await duo.leader.call('GET /user/bans')).toEqual([])
    expect((await changesOf(host)).filter((line) => /ban/.test(line))).toHaveLength(2)

    await withdraw(duo.leader, { entryId: (await entryOf(duo.leader))._id })
    await withdraw(duo.leader, { entryId: elsewhere.entryId })
    await duo.members[1].call('DELETE /user', { body: { currentPassword: PASSWORD } })
    expect((await ban(host, { entryId })).data.uids).toEqual([await byUid(duo.leader)])
  })

  test("is marked in a lobby's slot list, for admins alone", async () => {
    const cup = await published(site, { mode: 'solo' })
    const [cheat, rival] = await times(2, () => player(site))
    for (const person of [cheat, rival]) await enterSolo(cup, person)
    const [group] = await draw(cup)
    await ban(cup.host, { account: cheat.username })
    async function marksFor(person) {
      const [seen] = await person.call('GET /admin/getGroup', { query: { tournamentId: cup._id, groupId: group._id } })
      return seen.entries.flatMap(({ ban }) => ban?.reason ?? [])
    }
    const referee = await staffMember(site, cup.host)
    expect(await Promise.all([cup.host, referee, rival].map(marksFor))).toEqual([['Hacks'], [], []])
  })

  test('says first what it will do: a paid entry is refunded, one in a draw is marked, and a squad loses one player', async () => {
    const paid = await published(site, { mode: 'solo', entryFee: 4900 })
    const { host } = paid
    const { person: cheat } = await paidUp(site, paid)
    const drawn = await published(site, { mode: 'solo' }, host)
    await enterSolo(drawn, cheat)
    await addTeams(drawn, ['Others'])
    await draw(drawn)
    const duos = await published(site, { mode: 'duo' }, host)
    const duo = await team(site, 1)
    await join(duo, cheat)
    await enterTeam(duos, duo)

    const { effects } = await preview(host, { account: cheat.username })
    expect(effects).toEqual(
      expect.arrayContaining([
        `${cheat.username} is removed from ${paid.name}, and gets ₹49 back`,
        `${cheat.username} stays in ${drawn.name}, which is drawn, and is marked under its Entries`,
        expect.stringContaining(`${duo.teamName} keeps its slot in ${duos.name}, without `),
      ]),
    )
    expect([await bansOf(host), await slotsTaken(paid)]).toEqual([[], 1])

    expect((await ban(host, { account: cheat.assembleId.toLowerCase() })).data.effects).toEqual(effects)
    expect(await slotsTaken(paid)).toBe(0)
    await site.eventually(async () => expect((await paymentsOf(cheat))[0].refund).toMatchObject({ amount: 4900 }))
    expect((await audit(site.ctx)).findings).toEqual([])
    expect((await listedForStaff(drawn)).map(({ ban }) => ban?.reason)).toEqual(['Hacks', undefined])
    expect(JSON.stringify(await site.visitor().call('GET /tournaments/:id/entries', drawn))).not.toContain('Hacks')
    const [{ _id, players }] = await listedForStaff(duos)
    expect(players.map(({ userId }) => userId)).toEqual([duo.leader.id])
    expect(await duo.leader.call('GET /user/bans')).toMatchObject([{ concerns: 'teammate', teammateId: cheat.id }])
    const back = about({ _id }, { lineup: [duo.leader.id, cheat.id] })
    expect((await duo.leader.try('PUT /entries/:id/lineup', back)).code).toBe('banned')
  })

  test('that is sent twice, or by several at once, is one ban, and new terms replace the old', async () => {
    const host = await organizer(site)
    const cheat = await player(site)
    const whom = await byUid(cheat)
    expect(await outcomes([ban(host, whom), ban(host, whom), ban(host, whom)])).toEqual(['ok', 'ok', 'ok'])
    expect([(await bansOf(host)).length, (await newsOf(cheat)).length]).toEqual([1, 1])
    const until = site.inMinutes(60)
    expect((await ban(host, { ...whom, until })).data.effects[1]).toMatch(/^It replaces this ban: .* for good$/)
    expect(await bansOf(host)).toMatchObject([{ until, endsAt: until }])
  })

  test('is refused with the cause where it names nobody, or someone out of reach', async () => {
    const host = await organizer(site)
    const rival = await published(site)
    const [theirs] = await addTeams(rival, ['Theirs'])
    const faultsOf = async (body) => Object.keys((await ban(host, body)).fields ?? {})
    expect(await faultsOf({})).toEqual(['entryId'])
    expect(await faultsOf({ gameUid: '5123456789' })).toEqual(['game'])
    expect(await faultsOf({ account: rival.host.email })).toEqual(['account'])
    expect(await faultsOf({ game: 'BGMI', gameUid: '5123456789', until: site.inMinutes(-1) })).toEqual(['until'])
    expect(await faultsOf({ game: 'BGMI', gameUid: '5123456789', scrimsOnly: true })).toEqual(['scrimsOnly'])
    expect((await ban(host, { entryId: theirs._id })).status).toBe(404)
    expect((await ban(rival.host, { entryId: theirs._id, gameUid: '5123456789' })).code).toBe('uid_not_in_entry')
  })

  test('of a UID holds in its own game only, and the list finds, shows and lifts it by the first calls too', async () => {
    const host = await organizer(site)
    const cheat = await player(site)
    const whom = await byUid(cheat)
    await ban(host, { ...whom, reason: '100% aimbot' })
    await ban(host, { account: (await player(site)).username })
    await saveUid(cheat, 'CODM', whom.gameUid)
    expect((await enterSolo(await published(site, { mode: 'solo', game: 'CODM' }, host), cheat)).status).toBe(200)

    const [found, ...others] = await bansOf(host, whom.gameUid)
    expect([found, others]).toMatchObject([{ uids: [whom], until: '9999-12-31T00:00:00.000Z' }, []])
    expect([(await bansOf(host, '%')).length, (await bansOf(host, 'nobody')).length]).toEqual([1, 0])
    await host.call('DELETE /entries/:id/ban', { params: { id: found.entryId } })
    expect(await bansOf(host)).toHaveLength(1)
  })

  test('of an account hides its UIDs, stays on them when it is deleted, and is in the copy of its data', async () => {
    const cup = await published(site, { mode: 'solo' })
    const cheat = await player(site)
    const gameUid = await uidOf(cheat)
    expect(JSON.stringify(await ban(cup.host, { account: cheat.username }))).not.toContain(gameUid)
    expect((await cheat.call('GET /user/data')).bans[0]).toMatchObject({ reason: 'Hacks', concerns: 'you' })
    await cheat.call('DELETE /user', { body: { currentPassword: PASSWORD } })
    const kept = JSON.stringify([await bansOf(cup.host), await changesOf(cup.host)])
    expect([kept.includes(cheat.username), namesOf(await bansOf(cup.host))]).toEqual([false, ['Deleted player']])
    expect(kept).not.toContain(gameUid)
    const again = await signUp(site)
    await saveUid(again, 'BGMI', gameUid)
    expect((await enterSolo(cup, again)).code).toBe('banned')
  })
})

describe('every way in meets a ban', () => {
  test('the waiting list, and a payment that comes after its hold', async () => {
    const cup = await published(site, { mode: 'solo', entryFee: 4900, slots: 2 })
    const [late, waiting] = await times(2, () => player(site))
    const { data: order } = await enterSolo(cup, late)
    site.wait({ minutes: 11 })
    await site.runDueWork()
    await refresh(late, waiting, cup.host)
    await ban(cup.host, await byUid(late))
    expect((await validate(late, await payOnSandbox(late, order))).code).toBe('payment_refunded')

    await addTeams(cup, ['One', 'Two'])
    await waitInLine(cup, waiting)
    await ban(cup.host, await byUid(waiting))
    expect([(await entryOf(waiting)).status, (await waitInLine(cup, waiting)).code]).toEqual(['withdrawn', 'banned'])
  })

  test('a typed line-up, a claim, and a captain who does not play', async () => {
    const cup = await published(site, { typedLineups: true })
    const squad = await enteredSquad(site, cup)
    const [claimant, manager] = await times(2, () => signUpShort(site))
    const smuggled = typedPlayer()
    await ban(cup.host, { game: 'BGMI', gameUid: smuggled.gameUid })
    for (const { assembleId } of [claimant, manager]) await ban(cup.host, { account: assembleId })
    const refused = await retype(squad, squad.players.with(3, smuggled))
    expect([refused.code, Object.keys(refused.fields)]).toEqual(['banned', ['players.3.gameUid']])
    expect((await claim(claimant, await claimCodeOf(squad), 1)).code).toBe('banned')
    expect((await enterSquad(cup, manager, { ...typedSquad(), callerPlays: false })).message).toMatch(
      /^The captain of /,
    )
  })

  test('an invitation by name or by UID, a sheet, and a take-over', async () => {
    const cup = await published(site)
    const squad = typedSquad()
    const { data: invited } = await invite(cup, squad, { name: 'Only A Name' }, { name: 'Clean' })
    const onePlayer = { entryId: invited[0]._id, gameUid: squad.players[1].gameUid }
    const { data: first } = await ban(cup.host, onePlayer)
    expect((await ban(cup.host, onePlayer)).data._id).toBe(first._id)
    await ban(cup.host, { entryId: invited[1]._id })
    expect((await listedForStaff(cup)).map(({ status, players }) => `${status} ${players.length}`)).toEqual([
      'confirmed 3',
      'withdrawn 0',
      'confirmed 0',
    ])

    const next = await published(site, {}, cup.host)
    expect((await invite(next, { name: 'only a name' })).fields).toHaveProperty(['teams.0.name'])
    expect((await invite(next, squad)).fields).toHaveProperty(['teams.0.players.1.gameUid'])
    expect((await invite(next, { ...squad, players: squad.players.slice(2) })).status).toBe(200)
    const sheet = new FormData()
    sheet.set('file', new File(['Team name\nOnly A Name\nFair Play\n'], 'teams.csv'))
    const previewed = await cup.host.call('POST /tournaments/:id/entries-sheet-preview', { ...next, body: sheet })
    expect(JSON.stringify(previewed)).toContain('Only A Name is banned from all events')
    const cheat = await player(site)
    await ban(cup.host, { account: cheat.username })
    const { token } = await cup.host.call('GET /entries/:id/pass', about(invited[2]))
    expect((await cheat.try('POST /pass/takeover', { body: { token } })).code).toBe('banned')
    const theirTeam = await team(site, 3)
    await join(theirTeam, cheat)
    const { data: takenOver } = await theirTeam.leader.try('POST /pass/takeover', { body: { token } })
    expect(takenOver.lineup.map(({ userId }) => userId)).toEqual(theirTeam.members.slice(0, 3).map(({ id }) => id))
  })

  test('a late team, one that was taken out, and the next best, which are not offered either', async () => {
    const stages = [{ name: 'Qualifier', advancePerGroup: 1 }, { name: 'Final' }]
    const cup = await published(site, { slots: 8, lobbySize: 4, stages })
    const [a, b, c, d, e, f] = await addTeams(cup, [...'ABCDEF'])
    const groups = await drawByHand(cup, [a, b, c], [d, e, f])
    const offeredFor = async (group) => namesOf(await cup.host.call('GET /groups/:id/candidates', about(group)))
    await takeOut(cup, c._id, { bar: true })
    await ban(cup.host, { entryId: b._id })
    expect(await offeredFor(groups[0])).toEqual([])
    for (const body of [{ entryId: c._id }, { name: 'c' }])
      expect((await seat(cup, groups[0], body)).code).toBe('banned')
    expect((await seat(cup, groups[1], { entryId: b._id })).status).toBe(200)

    await seat(cup, groups[0], { entryId: f._id })
    await playMatch(cup, groups[0], [a, f])
    await playMatch(cup, groups[1], [d, b, e])
    const [final] = await draw(cup)
    expect(await offeredFor(final)).toEqual(['F', 'E'])
    expect((await seat(cup, final, { entryId: b._id, replaces: a._id })).code).toBe('banned')
  })

  test('a readmission after a missed check-in', async () => {
    const dates = schedule(site, { closes: 5, starts: 20 })
    const cup = await published(site, { mode: 'solo', ...dates, checkInOpens: 15, checkInCloses: 10 })
    const absent = await player(site)
    const { entryId } = (await enterSolo(cup, absent)).data
    site.wait({ minutes: 11 })
    await site.runDueWork()
    await refresh(cup.host)
    const { data: made } = await ban(cup.host, { entryId })
    expect((await readmit(cup, entryId)).code).toBe('banned')
    await lift(cup.host, made)
    expect((await readmit(cup, entryId)).data.status).toBe('confirmed')
  })

  test('a captain who is not in the line-up, until the team has another', async () => {
    const cup = await published(site, { mode: 'duo' })
    const [managed, led] = await times(2, () => team(site, 3))
    const { entryId } = (await enterTeam(cup, managed, managed.members.slice(1))).data
    await enterTeam(cup, led, led.members.slice(0, 2))
    for (const { leader, teamName } of [managed, led]) {
      const { data: made } = await ban(cup.host, await byUid(leader))
      expect(made.effects.at(-1)).toContain(`The banned player is the captain of ${teamName}, so it is marked`)
    }
    const marks = async () => (await listedForStaff(cup)).map(({ ban }) => ban?.reason)
    expect([await marks(), await slotsTaken(cup)]).toEqual([['Hacks', 'Hacks'], 2])
    expect(await lastNews(led.leader)).toContain('Hand over the lead')
    await led.leader.call('PUT /team/update-team-leader', {
      query: { teamId: led._id, newLeaderId: led.members[1].id },
    })
    expect(await marks()).toEqual(['Hacks', undefined])

    const next = await published(site, { mode: 'duo' }, cup.host)
    expect((await enterTeam(next, managed, managed.members.slice(1))).message).toMatch(/^The captain of /)
    await addTeams(cup, ['Others'])
    const [group] = await draw(cup)
    await takeOut(cup, entryId)
    expect((await seat(cup, group, { entryId })).message).toMatch(/^The captain of /)
  })

  test('an entry that is made in the same moment is refused or removed', async () => {
    const host = await organizer(site)
    const cups = await times(4, () => published(site, { mode: 'solo' }, host))
    const cheat = await player(site)
    const whom = await byUid(cheat)
    await Promise.all([...cups.map((cup) => enterSolo(cup, cheat)), ban(host, whom)])
    expect(await Promise.all(cups.map(slotsTaken))).toEqual([0, 0, 0, 0])
  })
})

test('rejecting can bar an entry from that tournament alone, until the bar is lifted', async () => {
  const cup = await published(site, { mode: 'solo' })
  const [barred, turnedAway] = await times(2, () => player(site))
  const reject = async (person, more) =>
    cup.host.call('POST /entries/:id/rejection', {
      params: { id: (await enterSolo(cup, person)).data.entryId },
      body: { reason: 'Not a student', ...more },
    })
  await reject(barred, { bar: true })
  await reject(turnedAway)
  expect(await lastNews(barred)).toContain('may not enter it again')
  expect([(await enterSolo(cup, barred)).code, (await enterSolo(cup, turnedAway)).status]).toEqual(['banned', 200])
  expect((await enterSolo(await published(site, { mode: 'solo' }, cup.host), barred)).status).toBe(200)
  const [listed] = await bansOf(cup.host)
  expect(listed).toMatchObject({ scope: 'tournament', tournamentName: cup.name, reason: 'Not a student' })
  await lift(cup.host, listed)
  expect((await enterSolo(cup, barred)).status).toBe(200)
})

describe('the end of a ban', () => {
  test('from one tournament comes with that of the tournament, and forgets whom it followed', async () => {
    const cups = await times(2, () => published(site))
    for (const cup of cups) await takeOut(cup, (await addTeams(cup, ['Rude']))[0]._id, { bar: true })
    await addTeams(cups[0], ['A', 'B'])
    await play(cups[0], ['A', 'B'])
    await complete(cups[0])
    await sweepBars.run(site.ctx)
    const kept = (cup) => site.sql('select name, subjects from bans where tournament_id = $1', [cup._id])
    expect(await kept(cups[0])).toEqual([{ name: '', subjects: [] }])
    expect(namesOf(await bansOf(cups[1].host))).toEqual(['Rude'])
  })

  test('is told by the clock, once, and never as freedom while another stands', async () => {
    const cup = await published(site, { mode: 'solo' })
    const cheat = await player(site)
    await ban(cup.host, { ...(await byUid(cheat)), until: site.inMinutes(2) })
    await ban(cup.host, { account: cheat.username, until: site.inMinutes(4) })
    site.wait({ minutes: 3 })
    await site.runDueWork()
    expect(await lastNews(cheat)).toMatch(/ is over\. Another ban still stands: .* until /)
    expect((await enterSolo(cup, cheat)).code).toBe('banned')
    site.wait({ minutes: 2 })
    await site.runDueWork()
    await site.runDueWork()
    expect((await newsOf(cheat)).filter((text) => text.includes(' is over'))).toHaveLength(2)
    expect(await lastNews(cheat)).toMatch(/ is over\. You can enter again$/)
    expect((await enterSolo(cup, cheat)).status).toBe(200)
  })

  test("tells a team that it is free without naming a player's own ban, which its leader hears of", async () => {
    const cup = await published(site, { mode: 'duo' })
    const trio = await team(site, 3)
    const [leader, cheat, innocent] = trio.members
    const { entryId } = (await enterTeam(cup, trio, [leader, cheat])).data
    const { data: ofTeam } = await ban(cup.host, { entryId })
    const leadersPage = await watchOwn(leader)
    await ban(cup.host, { account: cheat.username })
    await expect.poll(leadersPage.names).toContain('team')
    leadersPage.stop()
    expect((await lift(cup.host, ofTeam)).message).toContain(`Another ban still stands: ${cheat.username}`)
    expect(await lastNews(cheat)).toContain('Another ban still stands')
    expect(await lastNews(leader)).toMatch(/\. A team-mate is still banned, so enter without them$/)
    expect(await lastNews(innocent)).toMatch(/\. You can enter again$/)
    expect((await enterTeam(cup, trio, [leader, innocent])).status).toBe(200)
  })

  async function reservedLobby(changes) {
    const [regular, other] = await times(2, () => team(site, 2))
    const host = await organizer(site)
    const week = nextWeek(site, [host, regular.leader, other.leader])
    await week.go(1, '13:00')
    const reserved = [{ teamId: regular._id }, { name: 'Casters' }]
    const series = await startSeries(site, { mode: 'duo', reserved, ...changes }, host)
    return { regular, other, host, week, series, lobby: (await lobbiesOf(series))[0] }
  }

  test('gives back a reserved slot that is still free, and says so where none is', async () => {
    const { regular, host, lobby, series, week } = await reservedLobby()
    const standIns = await listedForStaff(lobby)
    const made = await times(2, async (index) => (await ban(host, { entryId: standIns[index]._id })).data)
    expect(await slotsOf(lobby)).toEqual(['3 open', '4 open', '5 open', '6 open'])
    expect((await ban(host, { entryId: made[0].entryId })).data._id).toBe(made[0]._id)
    await series.change({ matches: 3 })

    expect((await lift(host, made[0])).message).toContain(`${regular.teamName} has slot 3 of ${lobby.name} again`)
    await addTeams(lobby, ['A', 'B', 'C'])
    expect((await enterTeam(lobby, regular)).data.status).toBe('confirmed')
    await week.go(1, '20:45')
    const tuesday = (await lobbiesOf(series))[1]
    expect(await slotsOf(tuesday)).toEqual([`3 ${regular.teamName}`, '4 open', '5 open', '6 open'])
    await addTeams(tuesday, ['A', 'B', 'C'])
    expect((await lift(host, made[1])).message).toContain(
      'is full, so Casters has its reserved slot again from the next',
    )
  })

  test("by a corrected result is told, and gives back tomorrow's slot. A no-show's ban leaves tournaments open", async () => {
    const { regular, other, host, lobby, series, week } = await reservedLobby({ banDays: 3, matches: 1 })
    for (const squad of [regular, other]) await enterTeam(lobby, squad)
    await week.go(1, '21:30')
    const { group, matches } = await matchesOfLobby(lobby)
    await postResult(lobby, matches[0], finishing(group.entries.slice(1)))
    await week.go(1, '22:30')
    const tuesday = (await lobbiesOf(series))[1]
    expect(await bansOf(host)).toMatchObject([{ name: regular.teamName, scope: 'scrims', byStaff: false }])
    const inHindi = await host.call(
      'GET /organizations/:id/bans',
      ofHost(host, { headers: { 'accept-language': 'hi' } }),
    )
    expect(inHindi.bans).toMatchObject([{ reason: `${lobby.name} में नो-शो` }])
    expect((await slotsOf(tuesday))[0]).toBe('3 open')
    expect((await enterTeam(await published(site, { mode: 'duo' }, host), regular)).status).toBe(200)

    await postResult(lobby, matches[0], finishing(group.entries), { reason: 'A row was missed' })
    await site.runDueWork()
    expect(await newsOf(regular.leader)).toContainEqual(
      expect.stringMatching(/^A corrected result .* You can enter again$/),
    )
    expect((await slotsOf(tuesday))[0]).toBe(`3 ${regular.teamName}`)
  })
})
