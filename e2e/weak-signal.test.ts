import { expect } from 'vitest'
import { browserForFile, fill, follow, openPanel, press, see, test } from '#testing/browser.ts'
import { runIntervals } from '#testing/page-timers.ts'
import { askForCode, choosePassword, expectAt, giveCode, logInOn, loseAnswerTo, storedIn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { newEmail, signUp } from '#testing/story.ts'

const site = browserForFile()

test('an organizer registers through lost answers, is greeted by name, and logs out to their own login', async () => {
  const page = await site.open('/OrganizerRegisterViaEmail')
  const code = await askForCode(site, page, 'Email', newEmail(), 'Start Hosting Tournaments')
  await loseAnswerTo(page, '**/user/verifyEmail')
  await giveCode(page, code, 'Start Adding Your Details')
  await fill(page, { 'Organization name': 'Monsoon Arena' })
  await press(page, 'Set Up Organization Logo')

  await fill(page, { 'New Password': 'password1' })
  await see(page, 'That password is too well known')
  expect(await page.getByText('Done:').count()).toBe(2)
  await expectSound(page, 'well-known-password')
  await loseAnswerTo(page, '**/user/addRegistrationDetails', 2)
  await choosePassword(page)
  await see(page, 'we cannot tell if that was done')
  await page.reload()
  await choosePassword(page)
  await expectAt(page, '/OrganizerPersonalInfo')

  await follow(page, 'Account')
  await page.getByRole('heading', { name: 'Monsoon Arena' }).waitFor()
  await expectSound(page, 'organizer-greeting')
  await page.route('**/api/v1/**', (route) => route.abort('internetdisconnected'))
  await page.reload()
  await page.getByRole('heading', { name: 'Monsoon Arena' }).waitFor()
  await press(page, 'Logout')
  await expectAt(page, '/OrganizerLoginViaEmail')
})

test('another password after a lost answer leads to the login, where the first one works', async () => {
  const { email } = await signUp(site)
  const page = await site.open('/UsernameRecoveryViaEmail')
  const code = await askForCode(site, page, 'Email', email, 'Continue For OTP Verification')
  await giveCode(page, code, 'Set-Up New Password')
  await loseAnswerTo(page, '**/user/forgotPassword', 2)
  await choosePassword(page, 'last-zone-47')
  await see(page, 'we cannot tell if that was done')
  await choosePassword(page, 'another-try-83')
  await see(page, 'Your password is already changed')
  await expectAt(page, '/OrganizerLoginViaEmail')
  await logInOn(page, email, 'last-zone-47')
  await expectAt(page, '/organize')
})

test('a logout that hangs is done at once, outlasts a late refresh, and leaves the next sign-in alone', async () => {
  const person = await signUp(site)
  const next = await signUp(site)
  const page = await site.open('/HomePage', { as: person })
  await see(page, 'ASSEMBLE UID')
  await page.route('**/user/logoutByKey', () => {})
  const heldRefresh = new Promise((hold) => page.route('**/user/refresh', hold, { times: 1 }))
  site.wait({ minutes: 16 })
  await follow(page, 'Organize')
  const refresh = await heldRefresh

  await press(await openPanel(page, 'Profile'), 'Logout')
  await see(page, 'Forgot Credentials')
  await Promise.all([page.waitForEvent('requestfinished'), refresh.continue()])
  await logInOn(page, next.username)
  await see(page, next.username)
  const sessionsOf = ({ id }) => site.sql('select from sessions where user_id = $1', [id])
  expect(await sessionsOf(person)).toHaveLength(1)

  await page.unrouteAll()
  await runIntervals(page, { seconds: 15 })
  await expect.poll(() => sessionsOf(person)).toEqual([])
  await expect.poll(() => storedIn(page)).not.toContain('unsentLogouts')
  site.wait({ minutes: 16 })
  await page.reload()
  await see(page, next.username)
  expect(await storedIn(page)).not.toContain(person.id)
})
