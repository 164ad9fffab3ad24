import { expect } from 'vitest'
import { browserForFile, DESKTOP, fill, follow, press, see, test } from '#testing/browser.ts'
import { askForCode, chooseImage, choosePassword, expectAt, giveCode, logInOn, storedIn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import {
  codeAfter,
  logIn,
  newEmail,
  newPhone,
  organizer,
  PASSWORD,
  signUp,
  signUpWith,
  unique,
  updateDetails,
} from '#testing/story.ts'

const site = browserForFile()
const accountInfo = (host) => host.call('GET /organizations/:id/account', { params: { id: host.organizationId } })
const BANK = {
  'Account holder name': 'Monsoon Arena LLP',
  'Account number': '001234567890',
  'IFSC code': 'abcd0001234',
  'Branch name': 'Kothrud',
  'Branch address': 'Paud Road, Pune',
}

test('an organizer fills in both tabs', async () => {
  const host = await organizer(site)
  const page = await site.open('/organize', { as: host })
  await follow(page, 'Account info')
  await chooseImage(page, 'Logo (1:1)')
  await see(page, 'Logo saved')
  await chooseImage(page, 'Banner (4:1)')
  await see(page, 'Banner saved')
  expect(await page.getByText('Organizational Information').count()).toBe(0)
  await fill(page, {
    'Organization type': 'Gaming Organization',
    Bio: 'Weekly cups.',
    Website: 'arena.example',
    ...BANK,
  })
  await expectSound(page, 'account-personal')
  expect(await storedIn(page)).not.toContain(BANK['Account number'])

  await follow(page, 'Organizational Information')
  await fill(page, { 'Business GST number': '29ABCDE1234F1ZX', CIN: 'U12345KA2020PTC123456', Pincode: '411038' })
  for (const [index, name] of ['Gone', 'Asha'].entries()) {
    await press(page, 'Add a member')
    await fill(page.getByRole('group', { name: `Member ${index + 1}` }), {
      Name: name,
      Role: 'Finance',
      Contact: '9876543210',
    })
  }
  await press(page, 'Remove member 1')
  await press(page, 'Back To Previous Page')
  await see(page, '2 / 200')
  await page.goBack()
  await see(page, 'Business GST number')
  await page.goForward()
  await see(page, '2 / 200')
  await press(page, 'Submit Account Info')
  await see(page, 'typing mistake')
  await see(page, 'Email is required')
  await expect.poll(() => page.evaluate(() => document.activeElement.name)).toBe('businessGSTNumber')
  await expectSound(page, 'account-organizational')

  await fill(page, { 'Business GST number': '29ABCDE1234F1ZW', Email: 'asha@example.com' })
  await press(page, 'Submit Account Info')
  await expectAt(page, '/organize')
  expect(await accountInfo(host)).toMatchObject({
    logoUrl: expect.stringContaining('/images/'),
    bannerUrl: expect.stringContaining('/images/'),
    websiteUrl: 'https://arena.example',
    businessGSTNumber: '29ABCDE1234F1ZW',
    bankDetails: { ifscCode: 'ABCD0001234' },
    contactMembers: [{ name: 'Asha', email: 'asha@example.com' }],
  })
})

test('saved bank details are shown masked, kept by a later save, and replaced or removed with the password', async () => {
  const host = await organizer(site)
  const page = await site.open('/organize', { as: host })
  async function edit(changes) {
    await follow(page, 'Account info')
    await changes()
    await press(page, 'Submit Account Info')
    await expectAt(page, '/organize')
    return (await accountInfo(host)).bankDetails?.accountNumber
  }
  await edit(() => fill(page, BANK))
  site.wait({ minutes: 11 })
  expect(await edit(() => see(page, '••••7890'))).toBe('••••7890')
  const replaced = await edit(async () => {
    await press(page, 'Replace')
    await fill(page, { ...BANK, 'Account number': '555566667777' })
    await press(page, 'Submit Account Info')
    await see(page, 'Enter your current password')
    await expectSound(page, 'replace-bank')
    await fill(page, { 'Current password': PASSWORD })
  })
  expect(replaced).toBe('••••7777')
  expect(
    await edit(() => press(page, 'Remove').then(() => fill(page, { 'Current password': PASSWORD }))),
  ).toBeUndefined()
})

test('typing in the bio stops at 200 words, and a longer paste is counted in red', async () => {
  const page = await site.open('/OrganizerPersonalInfo', { as: await organizer(site) })
  await fill(page, { Bio: 'word '.repeat(199) })
  await page.keyboard.type('last more')
  await see(page, '200 / 200')
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.evaluate(() => navigator.clipboard.writeText(' one two'))
  await page.keyboard.press('Control+V')
  await page.locator('.text-live', { hasText: '202 / 200' }).waitFor()
})

test('a device is signed out from another, and finds out at its next call', async () => {
  const person = await signUp(site)
  const phone = await site.open('/TeamLounge')
  await logInOn(phone, person.username)
  await see(phone, 'Start a BGMI squad!')

  const page = await site.open('/AccountCenter?item=password', { as: person, viewport: DESKTOP })
  await see(page, 'on Linux')
  await expectSound(page, 'devices')
  await press(page, 'Sign out')
  await see(page, 'That device is signed out')
  // A page with a call of its own: what the last page loaded may still be fresh.
  await follow(phone, 'Organize')
  await see(phone, 'Session expired, please log in again')
  await expectAt(phone, '/')
  expect(await phone.evaluate(() => localStorage.length)).toBe(0)
})

test('a phone that is only in the profile is led to its code, and its login warns of a second account', async () => {
  const person = await signUp(site)
  const phone = newPhone()
  await updateDetails(person, { phone })
  const visitor = await site.open('/LoginViaPhone')
  const loginCode = await askForCode(site, visitor, 'Phone number', phone, 'Get Sign In Code')
  await giveCode(visitor, loginCode, 'Re-Begin Your Journey')
  await see(visitor, 'This makes a new account')
  await expectSound(visitor, 'second-account-warning')

  const page = await site.open('/AccountCenter?item=basic', { as: person })
  await see(page, 'This number cannot log you in')
  await expectSound(page, 'profile-phone')
  await follow(page, 'Verify it')
  await see(page, 'Phone in your profile')
  await expectSound(page, 'unverified-phone')
  await press(page, 'Verify phone')
  const dialog = page.getByRole('dialog')
  await giveCode(dialog, await codeAfter(site, phone, () => press(dialog, 'Send my code')), 'Verify')
  await page.getByText('Phone in your profile').waitFor({ state: 'detached' })
  expect((await logIn(site, phone)).data.user._id).toBe(person.id)
})

test('someone who registered by phone adds an email, and changes phone, username, password and picture', async () => {
  const person = await signUpWith(site, newPhone())
  const email = newEmail()
  const phone = newPhone()
  const username = unique('Hawk')
  const page = await site.open('/AccountCenter?item=email', { as: person })
  const dialog = page.getByRole('dialog')
  for (const [button, label, contact] of [
    ['Add email', 'Email', email],
    ['Change phone', 'Phone number', phone],
  ]) {
    await press(page, button)
    const code = await askForCode(site, dialog, label, contact, 'Send my code')
    await expectSound(page, 'verify-contact')
    await giveCode(dialog, code, 'Verify')
    await dialog.waitFor({ state: 'detached' })
  }
  await page.goto('/AccountCenter?item=username')
  await fill(page, { Username: username })
  await press(page, 'Save')
  await chooseImage(page, 'Change Image')
  await press(page, 'Save')

  await fill(page, { 'New Password': 'last-zone-47', 'Confirm Password': 'last-zone' })
  await press(page, 'Save Your Password')
  await see(page, 'Passwords do not match.')
  site.wait({ minutes: 11 })
  await choosePassword(page, 'last-zone-47')
  await see(page, 'Enter your current password')
  await expectSound(page, 'change-password')
  await fill(page, { 'Current password': PASSWORD })
  await press(page, 'Save Your Password')
  await see(page, 'Password updated successfully')
  for (const name of [email, phone, username]) {
    expect(await logIn(site, name, { password: 'last-zone-47' })).toMatchObject({ status: 200 })
  }

  await page.goto('/AccountCenter?item=email')
  await press(page, 'Remove')
  await press(dialog, 'Remove it')
  await see(page, 'Verify one to log in by SMS')
  expect(await person.call('GET /user')).toMatchObject({ verifiedPhone: null, avatarUrl: expect.any(String) })
})
