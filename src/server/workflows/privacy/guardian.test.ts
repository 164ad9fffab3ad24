import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import {
  enterSolo,
  enterTeam,
  mailTo,
  newEmail,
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
