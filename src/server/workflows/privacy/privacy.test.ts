import { writeFileSync } from 'node:fs'
import { join as joinPath } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '#testing/databases.ts'
import { blank, upload } from '#testing/images.ts'
import { anotherSite, siteForFile, startSite } from '#testing/site.ts'
import {
  complete,
  enterSolo,
  enterTeam,
  invite,
  join,
  logIn,
  mailTo,
  PASSWORD,
  payOnSandbox,
  personalDetails,
  play,
  published,
  saveUid,
  signUp,
  signUpByCode,
  signUpWith,
  standings,
  team,
  unique,
  updateDetails,
  validate,
  viewTeam,
} from '#testing/story.ts'

const site = siteForFile()

const consent = (person, body) => person.try('POST /user/consent', { body })
const deleteAccount = (person, body = {}) => person.try('DELETE /user', { body })

/** A player with every private field filled in, and the texts that must not get out. */
async function someoneWithSecrets() {
  const person = await signUpByCode(site, unique('Nightjar'))
  const secret = {
    phone: '9812345670',
    city: 'Lonavala',
    state: 'Sahyadri',
    pincode: '410401',
    institutionName: 'Hilltop College',
    course: 'Botany',
  }
  const uid = unique('674912837465019').padEnd(19, '7')
  await updateDetails(person, { ...personalDetails, ...secret, fullName: unique('Meher Dastur ') })
  await saveUid(person, 'BGMI', uid)
  return Object.assign(person, { uid, secrets: [person.email, ...Object.values(secret)] })
}

test('no answer about a player carries their private fields, and a 19-digit UID reaches the team and the line-up', async () => {
  const person = await someoneWithSecrets()
  const squad = await team(site, 1)
  const stranger = await signUp(site)
  const cup = await published(site, { mode: 'duo' })
  const query = { teamId: squad._id }
  const params = { teamId: squad._id, assembleId: person.assembleId, game: 'BGMI' }
  await person.call('PUT /boards/:game/post', { params, body: { note: 'Free tonight' } })
  const board = await stranger.try('GET /boards/:game', { params, query: { kind: 'players' } })
  const invited = await invite(squad, person)
  await join(squad, person)
  await enterTeam(cup, squad)
  await play(cup, [squad.teamName])

  const toAll = [
    board,
    await stranger.try('POST /user/searchUser', { body: { query: person.username } }),
    await stranger.try('GET /team/get-team', { query }),
    await stranger.try('GET /team/get-team-home', { query }),
    await site.visitor().try('GET /players/:assembleId', { params }),
    await site.visitor().try('GET /teams/:teamId', { params }),
  ]
  const toTeam = [
    invited,
    await squad.leader.try('GET /team/get-team', { query }),
    await squad.leader.try('GET /user/data'),
  ]
  for (const { text } of [...toAll, ...toTeam]) {
    expect([text.includes(person.username), person.secrets.filter((secret) => text.includes(secret))]).toEqual([
      true,
      [],
    ])
  }
  for (const { text } of toAll) expect(text).not.toMatch(new RegExp(`${person.uid}|"age"|"gender"`))
  for (const { text } of toAll.slice(-2)) expect(text).not.toContain('Meher')
  expect((await viewTeam(squad)).players[1].gameId).toBe(person.uid)
  expect(await site.sql('select game_uid from lineups where user_id = $1', [person.id])).toEqual([
    { game_uid: person.uid },
  ])
})

test('consent is recorded once for each text, and a minor needs a guardian', async () => {
  const person = await signUp(site)
  await updateDetails(person, { age: 17 })
  expect(await consent(person, { accepted: false })).toMatchObject({ status: 400 })
  expect(await consent(person, { accepted: true })).toMatchObject({ code: 'guardian_needed' })
  expect((await person.call('GET /user')).consentedAt).toBeNull()

  for (const _ of [1, 2]) await consent(person, { accepted: true, guardianAgrees: true })
  const { consents, profile } = await person.call('GET /user/data')
  expect(consents).toEqual([
    { version: expect.stringMatching(/^\w{16}$/), guardianAgrees: true, givenAt: profile.consentedAt },
  ])
})

test("the operator's documents replace ours, with HTML kept as text, and a missing one stops the start", async () => {
  const LEGAL_DIR = scratchFolder()
  for (const name of ['terms', 'privacy'])
    writeFileSync(joinPath(LEGAL_DIR, `${name}.md`), `## Our ${name}\n\n<script>1</script>`)
  const own = await anotherSite({ LEGAL_DIR })
  const read = async (where) => (await where.visitor().call('GET /documents/:name', { params: { name: 'terms' } })).html

  expect(await read(own)).toBe('<h2>Our terms</h2>\n&lt;script&gt;1&lt;/script&gt;')
  expect(await read(site)).toContain('<h2>Fair play</h2>')
  await own.stop()
  await expect(startSite({ ...own.settings, LEGAL_DIR: scratchFolder() })).rejects.toThrow(
    'LEGAL_DIR must hold terms.md',
  )
})

test('a player downloads what is kept, deletes the account, and only nameless results and payments stay', async () => {
  const person = await someoneWithSecrets()
  const squad = await team(site, 1)
  const solo = await published(site, { mode: 'solo', entryFee: 4900 })
  const duo = await published(site, { mode: 'duo' })
  const { data: avatar } = await upload(person, 'POST /image/addImage', await blank(50, 50).png().toBuffer())
  await person.call('PUT /boards/:game/post', { params: { game: 'CODM' }, body: { note: 'Call Meher Dastur' } })
  await consent(person, { accepted: true })
  await join(squad, person)
  await validate(person, await payOnSandbox(person, (await enterSolo(solo, person)).data))
  await enterTeam(duo, squad)
  await Promise.all([play(solo, [person.username]), play(duo, [squad.teamName])])
  const [row] = (await standings(site, solo)).rows

  const copy = await person.try('GET /user/data')
  expect(
    [...person.secrets, person.uid, avatar.url, solo.name, 'Call Meher'].filter((text) => !copy.text.includes(text)),
  ).toEqual([])
  expect([copy.data.payments.length, /argon2|passwordHash/.test(copy.text)]).toEqual([1, false])

  expect(await deleteAccount(person)).toMatchObject({ code: 'still_playing' })
  await Promise.all([complete(solo), complete(duo)])
  await standings(site, solo)
  site.wait({ minutes: 11 })
  expect(await deleteAccount(person)).toMatchObject({ code: 'current_password_needed' })
  expect(await deleteAccount(person, { currentPassword: PASSWORD })).toMatchObject({ status: 200 })

  expect((await standings(site, solo)).rows).toEqual([{ ...row, name: 'Deleted player', logoUrl: null }])
  expect((await viewTeam(squad)).numberOfMembers).toBe(1)
  expect(await site.sql('select amount from orders where user_id = $1', [person.id])).toEqual([{ amount: 4900 }])
  const gone = [
    await person.try('GET /user'),
    await logIn(site, person.email),
    await fetch(site.url + avatar.url),
    await invite(squad, person),
  ]
  expect(gone.map(({ status }) => status)).toEqual([401, 401, 404, 404])
  await expect.poll(async () => (await mailTo(site, person.email)).subject).toBe('Your Assemble account was deleted')

  // The inbox exists in local mode only, and a throttle is swept within a day.
  const tables = await site.sql(
    `select tablename from pg_tables where schemaname = 'public' and tablename not in ('inbox_messages', 'throttles')`,
  )
  const traces = [
    person.email,
    `${person.username}\\M`,
    person.uid,
    person.assembleId,
    'Call Meher',
    copy.data.profile.fullName,
  ].join('|')
  for (const { tablename } of tables) {
    expect([tablename, await site.sql(`select t::text from "${tablename}" t where t::text ~* $1`, [traces])]).toEqual([
      tablename,
      [],
    ])
  }
  expect((await signUpWith(site, person.email, { username: person.username })).id).not.toBe(person.id)
})

test("a leader's team passes on with its logo, and a team of one ends", async () => {
  const squad = await team(site, 2)
  const alone = await team(site, 1)
  const { data: logo } = await upload(squad.leader, 'POST /image/addTeamImage', await blank(60, 60).png().toBuffer())
  await squad.leader.call('PUT /team/update-team-info', { query: { teamId: squad._id }, body: { logoUrl: logo.url } })
  for (const { leader } of [squad, alone]) await deleteAccount(leader)

  expect(await viewTeam(squad, squad.members[1])).toMatchObject({ teamLeader: squad.members[1].id, numberOfMembers: 1 })
  expect((await fetch(site.url + logo.url)).status).toBe(200)
  expect(await site.visitor().try('GET /teams/:teamId', { params: { teamId: alone._id } })).toMatchObject({
    status: 404,
  })
})

test('an organizer stays until their tournaments are over', async () => {
  const cup = await published(site, { mode: 'duo' })
  const squad = await team(site, 2)
  await enterTeam(cup, squad)
  expect(await deleteAccount(cup.host)).toMatchObject({
    code: 'still_hosting',
    message: expect.stringContaining(cup.name),
  })
  await play(cup, [squad.teamName])
  await complete(cup)

  expect(await deleteAccount(cup.host)).toMatchObject({ status: 200 })
  expect((await standings(site, cup)).rows).toHaveLength(1)
})
