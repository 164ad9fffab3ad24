import { expect, test } from 'vitest'
import { getTournament } from '#hosting/tournaments/index.ts'
import { upload } from '#testing/images.ts'
import { passOf } from '#testing/passes.ts'
import { takeOut } from '#testing/replacements.ts'
import { siteForFile } from '#testing/site.ts'
import { logoOf, sponsorOrganization, sponsorsCalled } from '#testing/sponsors.ts'
import { claim, claimCodeOf, enteredSquad, enterSquad, typedSquad } from '#testing/squads.ts'
import {
  about,
  addTeams,
  cancel,
  complete,
  draw,
  enterSolo,
  finishing,
  PASSWORD,
  player,
  playMatch,
  postResult,
  published,
  refresh,
  rule,
  signUp,
} from '#testing/story.ts'
import { readOccasion } from './occasion.ts'

const site = siteForFile()

const ownOf = (cup, person) => person.call('GET /tournaments/:id/own-certificates', cup)
const nameOwn = (cup, person, realName) =>
  person.try('PUT /tournaments/:id/own-certificates/name', about(cup, { realName }))
const listOf = (cup, search = '') => cup.host.call('GET /tournaments/:id/certificates', { ...cup, query: { search } })
const check = ({ code }) => site.visitor().call('GET /certificate', { query: { code } })
const reopen = (cup) => cup.host.call('POST /tournaments/:id/reopening', cup)

async function fetchPdf(path, person = undefined) {
  const headers = person ? { authorization: `Bearer ${person.token}` } : {}
  const answer = await fetch(`${site.url}/api/v1${path}`, { headers })
  const text = Buffer.from(await answer.arrayBuffer()).toString('latin1')
  const count = (pattern) => text.match(pattern)?.length ?? 0
  return { status: answer.status, pages: count(/\/Type \/Page\n/g), pictures: count(/\/Subtype \/Image/g) }
}

/** A solo player wins, four invited ones follow, and a fifth never plays. */
async function finishedSolo() {
  const winner = await player(site)
  const cup = await published(site, { mode: 'solo' })
  await enterSolo(cup, winner)
  await addTeams(cup, ['B', 'C', 'D', 'E', 'Absent'])
  const [group] = await draw(cup)
  const order = [winner.username, 'B', 'C', 'D', 'E'].map((name) => group.entries.find((entry) => entry.name === name))
  const match = await playMatch(cup, group, order)
  await rule(cup, cup.stages[0], order[4], 'disqualification')
  expect((await winner.try('GET /tournaments/:id/own-certificates', cup)).code).toBe('certificates_unfinished')
  await complete(cup)
  return { cup, winner, match, order }
}

test('a certificate has one code, and vouches for the same, in every language', async () => {
  const { cup, winner } = await finishedSolo()
  const headers = { 'accept-language': 'hi' }
  const [own] = await ownOf(cup, winner)
  expect(await winner.call('GET /tournaments/:id/own-certificates', { ...cup, headers })).toEqual([own])
  const query = { code: own.code }
  const { tournament, ...vouched } = await site.visitor().call('GET /certificate', { query, headers })
  expect(await check(own)).toMatchObject(vouched)
  expect(tournament.date).toMatch(/\p{Script=Devanagari}/u)
  const { text } = await site.visitor().try('GET /certificate.pdf', { query: { ...query, language: 'hi' } })
  expect(text).toContain('/Lang (hi-IN)')
})

test('those who played and were not disqualified get one, for their place or for taking part', async () => {
  const { cup, winner } = await finishedSolo()
  const lines = (await listOf(cup)).map(({ playedAs, place }) => `${playedAs} ${place}`)
  expect(lines.slice(1)).toEqual(['B 2', 'C 3', 'D null'])
  const [own] = await ownOf(cup, winner)
  expect(own).toMatchObject({ place: 1, realName: null, team: null })
  expect(await ownOf(cup, winner)).toEqual([own])
  expect(await ownOf(cup, await player(site))).toEqual([])

  const asTyped = own.code.toLowerCase().replace(/.{4}/g, '$&-').replaceAll('0', 'o')
  expect(await check({ code: asTyped })).toMatchObject({ state: 'valid', today: { place: 1 } })
  expect((await site.visitor().try('GET /certificate', { query: { code: 'AAAA-AAAA-AAAA' } })).status).toBe(404)
  expect(await fetchPdf(`/certificate.pdf?code=${own.code}`)).toEqual({ status: 200, pages: 1, pictures: 1 })
  const all = `/tournaments/${cup._id}/certificates.pdf`
  await sponsorOrganization(cup.host, await sponsorsCalled(cup.host))
  // The organizer's logo and the six sponsors' are stored once.
  expect(await fetchPdf(all, cup.host)).toEqual({ status: 200, pages: 4, pictures: 7 })
  expect((await fetchPdf(`${all}?only=places`, cup.host)).pages).toBe(3)
})

test("an organizer's dark logo on nothing stands on white, and not on the black heading", async () => {
  const { _id, host } = await published(site)
  const params = { id: host.organizationId, use: 'logo' }
  await upload(host, 'PUT /organizations/:id/images/:use', await logoOf('Thumbwise').toBuffer(), { params })
  const occasion = await readOccasion(site.ctx.db, await getTournament(site.ctx.db, _id), site.url)
  expect(occasion.organizer.ground).toBe('#FFFFFF')
})

test('a real name is given once, shows only under its own code, and can be cleared by the staff', async () => {
  const { cup, winner } = await finishedSolo()
  const [unnamed] = await ownOf(cup, winner)
  for (const bad of ['Asha, Ravi', 'Asha & Ravi', '<b>', '李明', ' '])
    expect((await nameOwn(cup, winner, bad)).status).toBe(400)
  await nameOwn(cup, winner, 'Asha Roa')
  const [mistyped] = await ownOf(cup, winner)
  site.wait({ seconds: 3000 })
  await refresh(winner)
  await nameOwn(cup, winner, 'आशा राव')
  const [named] = await ownOf(cup, winner)
  expect(await check(named)).toMatchObject({ state: 'valid', today: { realName: 'आशा राव' } })
  expect(await check(unnamed)).toMatchObject({ state: 'valid', today: { realName: null } })
  expect(await check(mistyped)).toMatchObject({ state: 'changed', changed: ['name'], today: { realName: null } })
  expect((await fetchPdf(`/certificate.pdf?code=${mistyped.code}`)).status).toBe(409)

  site.wait({ seconds: 700 })
  await refresh(winner, cup.host)
  expect((await nameOwn(cup, winner, 'Ravi Rao')).code).toBe('certificate_named')
  expect((await nameOwn(cup, winner, 'आशा राव')).status).toBe(200)
  const [{ entryId, key }] = await listOf(cup, 'आशा')
  await cup.host.call('DELETE /entries/:id/certificate-name', { params: { id: entryId }, query: { key } })
  expect((await check(named)).state).toBe('changed')
  expect((await nameOwn(cup, winner, 'Asha Rao')).status).toBe(200)
})

test('its page follows a reopening, a correction, a disqualification and a cancellation', async () => {
  const { cup, match, order } = await finishedSolo()
  const [first, second, third, fourth] = await listOf(cup)
  await reopen(cup)
  expect(await check(first)).toMatchObject({ state: 'being_corrected', today: null })
  const [a, b, c, d] = order
  await postResult(cup, match, finishing([a, c, b, d]))
  await rule(cup, cup.stages[0], d, 'disqualification')
  await complete(cup)
  const states = await Promise.all([first, second, third, fourth].map(async (one) => (await check(one)).state))
  expect(states).toEqual(['valid', 'changed', 'changed', 'withdrawn'])
  expect(await check(second)).toMatchObject({ changed: ['place'], today: { place: 3 } })
  await reopen(cup)
  await cancel(cup)
  expect((await check(first)).state).toBe('withdrawn')
})

test('a name is in the export of its account, and goes with the account', async () => {
  const { cup, winner } = await finishedSolo()
  await nameOwn(cup, winner, 'Asha Rao')
  const [named] = await ownOf(cup, winner)
  expect((await winner.call('GET /user/data')).certificateNames).toMatchObject([{ realName: 'Asha Rao' }])
  await winner.call('DELETE /user', { body: { currentPassword: PASSWORD } })
  expect(await check(named)).toMatchObject({ state: 'withdrawn', today: null })
  expect((await listOf(cup)).map(({ playedAs }) => playedAs)).toEqual(['B', 'C', 'D'])
  const stored = await site.ctx.db.execute(
    'select c::text from certificates c union select n::text from certificate_names n',
  )
  expect(JSON.stringify(stored.rows)).not.toContain(named.playedAs)
})

test('a pass has the certificates of typed players and substitutes, until an account claims one', async () => {
  const cup = await published(site, { mode: 'duo', typedLineups: true, substitutes: 1 })
  const entered = await enteredSquad(site, cup, typedSquad(3))
  const [guests] = await addTeams(cup, ['Guests'])
  const guestPass = await passOf(cup.host, guests)
  const [group] = await draw(cup)
  await playMatch(cup, group)
  await takeOut(cup, guests._id)
  await complete(cup)

  const visitor = site.visitor()
  const onPass = ({ token }) => visitor.call('GET /pass/certificates', { query: { token } })
  const name = ({ token }, { key }) =>
    visitor.try('PUT /pass/certificates/name', { body: { token, key, realName: 'Mira Sen' } })
  const pass = await passOf(
    cup.host,
    group.entries.find(({ _id }) => _id !== guests._id),
  )
  const [typed, substitute] = await onPass(pass)
  expect([typed.substitute, substitute.substitute]).toEqual([false, true])
  const [captains] = await ownOf(cup, entered.captain)
  expect((await name(pass, captains)).status).toBe(404)
  expect((await name(guestPass, typed)).status).toBe(404)
  await name(pass, typed)

  const claimant = await signUp(site)
  await claim(claimant, await claimCodeOf(entered), 1)
  expect(await ownOf(cup, claimant)).toMatchObject([{ realName: 'Mira Sen' }])
  expect(await onPass(pass)).toEqual([substitute])
  expect((await check(typed)).state).toBe('valid')

  const [ofTeam] = await onPass(guestPass)
  expect(ofTeam).toMatchObject({ playedAs: 'Guests', place: null, mayBeNamed: false })
  expect((await name(guestPass, ofTeam)).code).toBe('certificate_for_team')
})

test("an undone claim takes its claimant's name along, and leaves one that was there before", async () => {
  const cup = await published(site, { typedLineups: true })
  const entered = await enteredSquad(site, cup)
  await addTeams(cup, ['Guests'])
  const [group] = await draw(cup)
  await playMatch(cup, group)
  await complete(cup)
  const { token } = await passOf(cup.host, entered)
  const onPass = () => site.visitor().call('GET /pass/certificates', { query: { token } })
  const [, { key }] = await onPass()
  await site.visitor().call('PUT /pass/certificates/name', { body: { token, key, realName: 'Mira Sen' } })
  site.wait({ seconds: 1 })

  const stranger = await signUp(site)
  const undo = () =>
    entered.captain.call('DELETE /entries/:id/claims/:userId', { params: { id: entered._id, userId: stranger.id } })
  await claim(stranger, await claimCodeOf(entered), 1)
  await nameOwn(cup, stranger, 'Ravi Rao')
  const [{ code }] = await ownOf(cup, stranger)
  await undo()
  await claim(stranger, await claimCodeOf(entered), 2)
  await undo()
  expect((await onPass()).map(({ realName }) => realName)).toEqual([null, 'Mira Sen', null])
  expect((await site.visitor().try('GET /certificate', { query: { code } })).code).toBe('certificate_unknown')
})

test('an undone claim takes the name off a place that came with the team, in a later event', async () => {
  const first = await published(site, { typedLineups: true })
  const entered = await enteredSquad(site, first)
  const stranger = await signUp(site)
  await claim(stranger, await claimCodeOf(entered), 1)
  const later = await published(site, { typedLineups: true })
  const { data: order } = await enterSquad(later, entered.captain, { name: entered.name, players: entered.players })
  await addTeams(later, ['Guests'])
  const [group] = await draw(later)
  await playMatch(later, group)
  await complete(later)
  await nameOwn(later, stranger, 'Ravi Rao')
  const [{ code }] = await ownOf(later, stranger)

  await entered.captain.call('DELETE /entries/:id/claims/:userId', { params: { id: entered._id, userId: stranger.id } })
  const { token } = await passOf(later.host, { _id: order.entryId })
  const onPass = await site.visitor().call('GET /pass/certificates', { query: { token } })
  expect(onPass.map(({ realName }) => realName)).toEqual([null, null, null])
  expect((await site.visitor().try('GET /certificate', { query: { code } })).code).toBe('certificate_unknown')
})
