import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { askForCode, choosePassword, enterCode, expectAt, giveCode, logInOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { enteredSquad } from '#testing/squads.ts'
import { codeAfter, logIn, newPhone, otherThan, published, refresh, signUp, signUpShort } from '#testing/story.ts'
import { SCRIPT_BUDGETS, scriptWeight } from '../scripts/script-weight.ts'

const site = browserForFile()

test('an account without a password logs in by code, and confirms by another to set its first', async () => {
  const { phone } = await signUpShort(site, newPhone())
  site.wait({ minutes: 1 })
  const page = await site.open('/AccountCenter?item=password')
  await logInOn(page, phone)
  await see(page, 'If you never chose a password')
  await see(page, 'By continuing, you accept')
  await expectSound(page, 'login-without-a-password')
  await follow(page, 'Login With Phone Number')
  await giveCode(page, await askForCode(site, page, 'Phone number', phone, 'Get Sign In Code'), 'Re-Begin Your Journey')
  await see(page, 'You have just shown that it is you')

  site.wait({ minutes: 11 })
  await choosePassword(page)
  await see(page, 'Confirm with a new code')
  expect(await page.getByLabel('Current password').count()).toBe(0)
  await expectSound(page, 'first-password')
  const code = await codeAfter(site, phone, () => press(page, 'Send a code to my phone'))
  await see(page, 'Resend OTP in')
  await page.reload()
  await enterCode(page, otherThan(code))
  await see(page, 'Invalid OTP')
  await expectSound(page, 'first-password-code')
  await enterCode(page, code)
  await see(page, 'You have just shown that it is you')
  await choosePassword(page)
  await see(page, 'Password updated successfully')
  expect(await logIn(site, phone)).toMatchObject({ status: 200 })
})

test('someone who has forgotten their password deletes the account with a code', async () => {
  const person = await signUp(site)
  site.wait({ minutes: 11 })
  await refresh(person)
  const page = await site.open('/AccountCenter?item=data', { as: person })
  await press(page, 'Delete')
  await fill(page, { 'Current password': 'a-wrong-guess', 'Type DELETE': 'delete' })
  await press(page, 'Use a code instead')
  const code = await codeAfter(site, person.email, () => press(page, 'Send a code to my email'))
  await see(page, 'Resend OTP in')
  await expectSound(page, 'delete-by-code')
  await enterCode(page, code)
  await see(page, 'You have just shown that it is you')
  await press(page, 'Delete my account')
  await see(page, 'Your account is deleted')
  await expectAt(page, '/')
})

test('a profile from an entry form shows its rank as missing, until it is filled in and its UID locks', async () => {
  const { captain } = await enteredSquad(site, await published(site, { typedLineups: true }))
  const page = await site.open(`/p/${captain.assembleId}`, { as: captain })
  await see(page, 'No rank or level yet')
  await expectSound(page, 'player-without-a-rank')
  await follow(page, 'Add your rank and level')
  await fill(page, { Rank: 'Gold', Level: '52' })
  await expectSound(page, 'typed-profile-form')
  await press(page, 'Save')
  await press(page, 'Save and lock')
  await see(page, 'Saved')
  expect(await captain.call('GET /gamingInfo/get')).toMatchObject([{ rank: 'Gold', level: 52, uidLocked: true }])
})

test('a session from before the terms were asked is asked on every page, until it accepts', async () => {
  const person = await signUp(site)
  await person.call('POST /user/updateUserDetails', { body: { age: 16 } })
  const page = await site.open('/HomePage', { as: person, acceptedTerms: false })
  await see(page, 'your parent or guardian agrees')
  expect(await scriptWeight(page)).toBeLessThanOrEqual(SCRIPT_BUDGETS.app)
  await expectSound(page, 'terms-notice')
  await follow(page, 'Team')
  await press(page, 'Accept')
  await page.getByRole('complementary', { name: 'Terms' }).waitFor({ state: 'detached' })
  expect((await person.call('GET /user/data')).consents).toMatchObject([{ guardianAgrees: true }])
})
