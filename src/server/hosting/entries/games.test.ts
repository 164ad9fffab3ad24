import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { claim, claimCodeOf, enteredSquad, enterSquad, playersOf, retype, typedPlayer } from '#testing/squads.ts'
import {
  about,
  cancel,
  enterSolo,
  enterTeam,
  entryOf,
  exported,
  join,
  organizer,
  published,
  saveUid,
  signUp,
  signUpShort,
  team,
  teamDetails,
  times,
  tournamentDetails,
  unique,
  viewTeam,
} from '#testing/story.ts'

const site = siteForFile()
const CHESS = { game: 'OTHER', gameName: 'Chess' }
const squadOf = (ids) => ({ name: unique('Side '), players: ids.map((id) => typedPlayer(id)) })
const idsIn = (players) => players.map(({ gameUid }) => gameUid)
const profilesOf = (person) => person.call('GET /gamingInfo/get')
const amend = (host, cup, body) => host.try('POST /tournaments/:id/amendments', about(cup, body))
const ban = ({ host }, body) =>
  host.try('POST /organizations/:id/bans', {
    params: { id: host.organizationId },
    body: { reason: 'Cheating', ...body },
  })

async function agent(riotId = unique('Agent'), inGameName = 'IN1') {
  const person = await signUp(site)
  await person.call('POST /gamingInfo/valorant', { body: { riotId, inGameName, competitiveTier: 'Gold' } })
  return person
}

test("a draft's size follows its game and mode, and is fixed with the game's name once published", async () => {
  const host = await organizer(site)
  const body = tournamentDetails(site, host, { game: 'VALORANT', mode: undefined })
  const cup = await host.call('POST /admin/createTournament', { body })
  expect(cup).toMatchObject({ mode: 'squad', teamSize: 5, headToHead: true, lobbySize: 2, gameName: null })

  expect((await amend(host, cup, { mode: 'duo' })).data).toMatchObject({ mode: 'duo', teamSize: 2 })
  expect((await amend(host, cup, { teamSize: 3 })).data).toMatchObject({ mode: 'squad', teamSize: 3 })
  expect((await amend(host, cup, { game: 'OTHER' })).message).toBe('Give the name of the game')
  expect((await amend(host, cup, CHESS)).data).toMatchObject({ ...CHESS, teamSize: 4, typedLineups: true })

  await host.call('POST /tournaments/:id/publish', about(cup))
  expect((await amend(host, cup, { teamSize: 5 })).code).toBe('setting_is_fixed')
  expect((await amend(host, cup, { gameName: 'Go' })).code).toBe('setting_is_fixed')
  const { matches } = await site
    .visitor()
    .call('GET /admin/getTournamentMatches', { query: { game: 'OTHER', search: 'chess' } })
  expect(matches).toMatchObject([{ gameName: 'Chess', teamSize: 4, headToHead: true }])
})

test('a game that has no battle royale is refused a points stage', async () => {
  const host = await organizer(site)
  const body = tournamentDetails(site, host, { game: 'CLASHOFCLANS', stages: [{ name: 'War' }] })
  expect((await host.try('POST /admin/createTournament', { body })).fields).toEqual({
    'stages.0.format': 'Clash of Clans is played head to head, so its stages must be brackets, round robin or Swiss',
  })
})

test('a CODM team fields its four starters in a lobby, and one of its bench too in multiplayer', async () => {
  const side = await team(site, 6, 'CODM')
  const sizeIn = async (changes) => {
    const cup = await published(site, { game: 'CODM', ...changes })
    const { data } = await enterTeam(cup, side)
    return (await playersOf({ _id: data.entryId }, side.leader)).length
  }
  expect(await sizeIn({})).toBe(4)
  expect(await sizeIn({ stages: [{ name: 'Cup', format: 'doubleElimination' }] })).toBe(5)
})

test('a draft that turns from a bracket into a battle royale gets a squad and a lobby of that', async () => {
  const host = await organizer(site)
  const body = tournamentDetails(site, host, { game: 'CODM', stages: [{ name: 'Cup', format: 'swiss' }] })
  const cup = await host.call('POST /admin/createTournament', { body })
  const { data } = await amend(host, cup, { stages: [{ name: 'Cup' }] })
  expect(data).toMatchObject({ headToHead: false, teamSize: 4, lobbySize: 25 })
})

test('a Valorant team starts five, and plays under whole Riot IDs', async () => {
  const leader = await agent('Kite', '#IN1')
  const made = await leader.call('POST /team/create-team', { body: teamDetails('VALORANT') })
  const side = { ...made, leader, members: [leader] }
  for (const person of await times(5, () => agent())) await join(side, person)
  const { players } = await viewTeam(side)
  expect(players.filter(({ role }) => role !== 'bench')).toHaveLength(5)

  const cup = await published(site, { game: 'VALORANT' })
  expect((await enterTeam(cup, side)).status).toBe(200)
  const entry = await entryOf(leader)
  expect(entry.players).toHaveLength(5)
  expect(entry.players[0]).toMatchObject({ inGameName: 'Kite', gameUid: 'kite#in1' })
  expect(await profilesOf(leader)).toMatchObject([{ riotId: 'Kite', gameId: 'Kite', inGameName: '#IN1' }])
})

test('a Riot ID plays once, and stays banned, in any case', async () => {
  const cup = await published(site, { game: 'VALORANT', mode: 'duo', typedLineups: true })
  const entered = await enteredSquad(site, cup, squadOf(['Sage#EUW', 'Jett#EUW']))
  const rival = await signUpShort(site)
  const refusalOf = (ids) => enterSquad(cup, rival, squadOf(ids))

  expect((await refusalOf(['Omen#EUW', 'JETT #euw'])).code).toBe('player_already_entered')
  expect((await refusalOf(['Omen#EUW', 'omen#euw'])).message).toBe('Players 1 and 2 have the same Riot ID')
  expect((await refusalOf(['Omen#EUW', '5100000001'])).fields).toEqual({
    'squad.players.1.gameUid': 'Riot ID must be a name, a # and a tagline, like Kite#IN1.',
  })
  expect((await ban(cup, { game: 'VALORANT', gameUid: 'Reyna#EUW' })).data.name).toBe('Valorant Riot ID reyna#euw')
  expect((await refusalOf(['Omen#EUW', 'REYNA#euw'])).code).toMatch(/banned/)

  const jett = await agent('JETT', 'Euw')
  expect((await claim(jett, await claimCodeOf(entered), 1)).status).toBe(200)
  expect(await profilesOf(entered.captain)).toMatchObject([{ riotId: 'sage#euw', inGameName: 'euw', uidLocked: false }])
})

test('a side of 8 is typed with 4 substitutes by their tags, which the export lists', async () => {
  const cup = await published(site, { game: 'CLASHOFCLANS', teamSize: 8, substitutes: 4, typedLineups: true })
  const captain = await signUp(site)
  expect(await saveUid(captain, 'CLASHOFCLANS', '2ppo')).toMatchObject({ gameId: '#2PP0', uidLocked: true })
  const tags = Array.from({ length: 12 }, (_, index) => `#2PP${index}`)

  expect((await enterSquad(cup, captain, squadOf(tags.slice(0, 7)))).code).toBe('not_enough_members')
  await enterSquad(cup, captain, squadOf(tags.map((tag) => tag.toLowerCase())))
  const { players } = await entryOf(captain)
  expect(idsIn(players)).toEqual(tags)
  expect(idsIn(players.filter(({ substitute }) => substitute))).toEqual(tags.slice(8))
  expect(String(await exported(cup, 'entries', { format: 'csv' }))).toMatch(/Player 12,tag 12.*#2PP11/s)
})

test("a side in an organizer's own game is typed, claimed and retyped without a profile or a team", async () => {
  const cup = await published(site, { ...CHESS, teamSize: 3 })
  const entered = await enteredSquad(site, cup, squadOf(['asha_R', 'rv 99', 'dev']))
  const mate = await signUpShort(site)
  await claim(mate, await claimCodeOf(entered), 1)

  const [own, mates, third] = entered.players
  await retype(entered, [third, { ...mates, gameUid: 'rv99' }, own], cup.host)
  const players = await playersOf(entered)
  expect(idsIn(players)).toEqual(['dev', 'rv99', 'asha_R'])
  expect(players.map(({ userId }) => userId)).toEqual([null, mate.id, entered.captain.id])
  for (const person of [entered.captain, mate]) {
    expect(await profilesOf(person)).toEqual([])
    expect((await person.call('GET /user')).teamInfo).toEqual([])
  }

  const another = await published(site, { game: 'OTHER', gameName: 'Carrom', mode: 'duo' })
  expect((await enterSolo(another, entered.captain)).code).toBe('lineup_must_be_typed')
  expect((await enterSquad(another, entered.captain, squadOf(['striker', 'dev']))).status).toBe(200)
})

test("a player enters an organizer's own game alone, with an id or without", async () => {
  const cup = await published(site, { ...CHESS, mode: undefined })
  const [plain, typing] = await times(2, () => signUp(site))
  await enterSolo(cup, plain)
  await enterSolo(cup, typing, { squad: { players: [typedPlayer('Magnus C')] } })

  expect((await entryOf(plain)).players).toMatchObject([{ inGameName: plain.username, gameUid: plain.assembleId }])
  expect((await entryOf(typing)).players).toMatchObject([{ gameUid: 'Magnus C', userId: typing.id }])
  expect(await profilesOf(typing)).toEqual([])
})

test("an invited side in an organizer's own game is taken over without a team", async () => {
  const cup = await published(site, { ...CHESS, mode: 'duo' })
  const teams = [squadOf(['white', 'black'])]
  const [invited] = await cup.host.call('POST /tournaments/:id/entries', about(cup, { teams }))
  const { token } = await cup.host.call('GET /entries/:id/pass', about(invited))
  const captain = await signUp(site)
  const places = await captain.call('GET /pass/places', { query: { token } })
  await captain.call('POST /pass/takeover', { body: { token, place: places[1].key } })

  const entry = await entryOf(captain)
  expect(entry).toMatchObject({ name: invited.name, teamId: null })
  expect(entry.players.map(({ userId }) => userId)).toEqual([null, captain.id])
  expect(await profilesOf(captain)).toEqual([])
})

test("a side without a team keeps its name when its captain's account goes", async () => {
  const cup = await published(site, { ...CHESS, mode: 'duo' })
  const captain = await signUp(site)
  const squad = squadOf(['king', 'queen'])
  const { data: order } = await enterSquad(cup, captain, squad)
  const deleteAccount = () => captain.try('DELETE /user', { body: {} })
  expect((await deleteAccount()).status).toBe(409)

  await cancel(cup)
  expect((await deleteAccount()).status).toBe(200)
  const entry = await cup.host.call('GET /entries/:id', about({ _id: order.entryId }))
  expect(entry).toMatchObject({ name: squad.name, players: [{ inGameName: 'Deleted player' }, { gameUid: 'queen' }] })
})

test('a tagline that holds the whole Riot ID is the same player, and one that is no tag cannot enter', async () => {
  const cup = await published(site, { game: 'VALORANT', mode: 'solo' })
  await enterSolo(cup, await agent('Sage', 'EUW'))
  expect((await enterSolo(cup, await agent('Sage', 'Sage#EUW'))).code).toBe('player_already_entered')
  expect((await enterSolo(cup, await agent('Sage', 'Calm under fire'))).code).toBe('riot_id_unfit')
})
