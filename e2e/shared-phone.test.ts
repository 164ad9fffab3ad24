import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { askForCode, choosePassword, expectAt, giveCode, logInOn, storedIn } from '#testing/sign-in.ts'
import { organizer, signUp } from '#testing/story.ts'

const site = browserForFile()

/** As closing and opening the browser does: cookies without a date go, and local storage stays. */
async function reopenBrowser(page) {
  const context = page.context()
  const lasting = (await context.cookies()).filter(({ expires }) => expires > 0)
  await context.clearCookies()
  await context.addCookies(lasting)
  await page.reload()
}

test.each([
  [true, '/HomePage'],
  [false, '/'],
])('with "keep me signed in" %s, a reopened browser is at %s', async (ticked, path) => {
  const page = await site.open('/LoginViaEmail')
  const { email } = await signUp(site)
  await page.getByLabel('Keep me signed in').setChecked(ticked)
  await giveCode(page, await askForCode(site, page, 'Email', email, 'Get Sign In Code'), 'Re-Begin Your Journey')
  await expectAt(page, '/HomePage')
  await page.reload()
  await see(page, 'ASSEMBLE UID')
  await reopenBrowser(page)
  await see(page, ticked ? 'ASSEMBLE UID' : 'Forgot Credentials')
  await expectAt(page, path)
  expect((await page.context().cookies()).map(({ name }) => name)).toEqual(ticked ? ['assemble_refresh'] : [])
})

test.each([
  [
    'going back to the login',
    (page) =>
      follow(page, 'Back To Login')
        .then(() => see(page, 'Organizer login'))
        .then(() => page.goBack()),
  ],
  ['closing the browser', (page) => reopenBrowser(page).then(() => choosePassword(page, 'last-zone-47'))],
])('a reset that is left by %s cannot be finished by the next person', async (_, leave) => {
  const page = await site.open('/UsernameRecoveryViaEmail')
  const { email } = await signUp(site)
  await giveCode(
    page,
    await askForCode(site, page, 'Email', email, 'Continue For OTP Verification'),
    'Set-Up New Password',
  )
  await see(page, 'Change Password')
  await leave(page)
  await expectAt(page, '/UsernameRecoveryViaEmail')
})

async function halfwayThroughAForm() {
  const host = await organizer(site)
  const page = await site.open('/OrganizerPersonalInfo', { as: host })
  await fill(page, { 'Account holder name': 'Private Person' })
  return { host, page }
}

test("a logout in one tab clears the other tabs' drafts and pages", async () => {
  const { page } = await halfwayThroughAForm()
  const otherTab = await page.context().newPage()
  await otherTab.goto('/AccountCenter')
  await press(otherTab, 'Logout')
  await expectAt(page, '/')
  await expect.poll(() => storedIn(page)).not.toMatch(/Private Person|OrganizerPersonalInfo/)
})

test.each([
  ['the same person', '/OrganizerPersonalInfo', true],
  ['someone else', '/HomePage', false],
])('after an expiry, %s goes on at %s', async (_, path, same) => {
  const { host, page } = await halfwayThroughAForm()
  await host.call('POST /user/logout')
  await page.reload()
  await logInOn(page, (same ? host : await signUp(site)).username)
  await expectAt(page, path)
  expect((await storedIn(page)).includes('Private Person')).toBe(same)
})
