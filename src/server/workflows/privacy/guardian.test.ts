import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  enterSolo,
  enterTeam,
  logIn,
  mailTo,
  newEmail,
  operator,
  player,
  published,
  refresh,
  team,
  updateDetails,
  waitInLine,
} from '#testing/story.ts'

const site = siteForFile()
const ask = (person, email) => person.try('POST /user/guardian', { body: { email } })
const answer = (code, method = 'POST') => site.visitor().try(`${method} /guardian-confirmation`, { body: { code } })

async function minor(person = undefined) {
  const child = person ?? (await player(site))
  await updateDetails(child, { age: 17 })
  return child
}

async function linkFor(child) {
  const email = newEmail()
  await ask(child, email)
  return new URL((await mailTo(site, email)).text.split('\n').at(-1)).searchParams.get('code')
}

test('under 18, a paid entry waits for a guardian, who can also take it back', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const free = await published(site, { mode: 'solo' })
  const child = await minor()
  expect((await enterSolo(free, child)).status).toBe(200)
  const code = await linkFor(child)
  expect(await site.visitor().call('GET /guardian-confirmation', { query: { code } })).toEqual({
    name: child.username,
    confirmed: false,
  })
  await updateDetails(child, { age: 17, guardianConfirmedAt: site.inMinutes(0) })
  for (const enter of [enterSolo, waitInLine]) expect((await enter(cup, child)).code).toBe('guardian_unconfirmed')

  await answer(code)
  expect((await enterSolo(cup, child)).data.status).toBe('held')
  site.wait({ minutes: 30 * 1440 - 1 })
  await answer(code, 'DELETE')
  await refresh(child)
  expect((await child.call('GET /user')).needsGuardian).toBe(true)
})

test('it holds for everyone in a line-up, also one who is put in later', async () => {
  const cup = await published(site, { mode: 'duo', entryFee: 4900 })
  const side = await team(site, 3)
  const [leader, adult, child] = side.members
  await minor(child)
  await updateDetails(adult, { age: 18 })
  expect((await enterTeam(cup, side, [leader, child])).message).toContain(child.username)
  const { data } = await enterTeam(cup, side, [leader, adult])
  const swap = leader.try('PUT /entries/:id/lineup', {
    params: { id: data.entryId },
    body: { lineup: [leader.id, child.id] },
  })
  expect((await swap).code).toBe('guardian_unconfirmed')
})

test("a link is not for the player's own mailbox, and dies when cut, replaced or a week old", async () => {
  const child = await minor()
  for (const email of [child.email, child.email.replace('@', '+mum@')])
    expect((await ask(child, email)).code).toBe('own_email')
  expect((await ask(await player(site), newEmail())).code).toBe('no_guardian_needed')
  const replaced = await linkFor(child)
  const latest = await linkFor(child)
  for (const code of [replaced, latest.slice(0, -4), 'x']) expect((await answer(code)).code).toBe('link_dead')
  site.wait({ minutes: 7 * 1440 })
  expect((await answer(latest)).code).toBe('link_dead')
})

const needsGuardian = async (person) => (await person.call('GET /user')).needsGuardian

test('typing 18 or clearing the age does not lift it, and a guardian still can', async () => {
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  const child = await player(site)
  await updateDetails(child, { age: 15 })
  for (const age of [null, '', 18]) {
    await child.try('POST /user/updateUserDetails', { body: { age, minorUntil: null } })
    expect((await enterSolo(cup, child)).code).toBe('guardian_unconfirmed')
  }
  expect(await child.call('GET /user')).toMatchObject({ age: 18 })
  await answer(await linkFor(child))
  expect((await enterSolo(cup, child)).data.status).toBe('held')
})

test('an age under 18 that was stored without its date holds too', async () => {
  const child = await minor()
  await site.sql('update profiles set minor_until = null where user_id = $1', [child.id])
  await updateDetails(child, { age: 25 })
  expect(await needsGuardian(child)).toBe(true)
})

test("typing 18 does not spare the guardian's agreement to the terms either", async () => {
  const child = await minor()
  await updateDetails(child, { age: 18 })
  expect((await child.try('POST /user/consent', { body: { accepted: true } })).code).toBe('guardian_needed')
})

test('the lowest age that was given counts', async () => {
  const child = await minor()
  const lastYear = async () => new Date((await child.call('GET /user')).minorUntil).getFullYear()
  const at17 = await lastYear()
  for (const age of [14, 16, 18]) await updateDetails(child, { age })
  expect(await lastYear()).toBe(at17 + 3)
})

test('an operator corrects an age that was typed wrongly', async () => {
  const adult = await minor()
  const boss = await operator(site)
  const correct = () => boss.try('DELETE /operator/accounts/:id/minority', { params: { id: adult.id } })
  expect((await correct()).code).toBe('still_under_age')
  await updateDetails(adult, { age: 27 })
  expect(await boss.call('GET /operator/accounts', { query: { search: adult.email } })).toMatchObject([
    { age: 27, minorUntil: expect.any(String) },
  ])
  expect((await correct()).status).toBe(200)
  await updateDetails(adult, { age: 28 })
  expect(await needsGuardian(adult)).toBe(false)
})

test('a year after saying 17 a player is free to be 18, whether that was typed early or late', async () => {
  const early = await minor()
  const late = await minor()
  async function afterDays(days) {
    site.wait({ minutes: days * 1440 })
    await site.runDueWork()
    for (const person of [early, late]) person.token = (await logIn(site, person.username)).data.accessToken
    return [await needsGuardian(early), await needsGuardian(late)]
  }
  await updateDetails(early, { age: 18 })
  expect(await afterDays(364)).toEqual([true, true])
  await updateDetails(late, { age: 17 })
  expect(await afterDays(3)).toEqual([false, true])
  await updateDetails(late, { age: 18 })
  expect(await needsGuardian(late)).toBe(false)
})
