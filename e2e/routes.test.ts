import { expect } from 'vitest'
import { browserForFile, see, test } from '#testing/browser.ts'
import { expectAt } from '#testing/sign-in.ts'
import { atBothWidths, expectSoundAtThisWidth } from '#testing/soundness.ts'
import { enterSolo, player, published } from '#testing/story.ts'

const site = browserForFile()

/** Every route that the specification names, with text that only its own screen shows. */
const SIGNED_OUT = {
  '/LoginViaEmail': 'Get Sign In Code',
  '/': 'Login Via Sign-In Code',
  '/LoginViaEmailOTP': 'change email id',
  '/LoginViaPhone': 'Login With Email ID',
  '/LoginViaPhoneOTP': 'Re-Begin Your Journey',
  '/RegisterViaEmail': 'Register With Phone Number',
  '/RegisterViaEmailOTP': 'Start Adding Your Details',
  '/RegisterViaPhone': 'Please ensure that your mobile number login credentials are kept secure.',
  '/RegisterViaPhoneOTP': 'change number',
  '/RegisterUsername': 'The Origin Scroll',
  '/PasswordSetup': 'Save Your Password',
  '/OrganizerLoginViaEmail': 'Forgot Credentials',
  '/OrganizerLoginViaPhone': '+91',
  '/OrganizerLoginViaPhoneOTP': 'CHANGE NUMBER',
  '/OrganizerLoginViaSign': 'Get Sign In Code',
  '/OrganizerLoginViaSignOTP': 'CHANGE EMAIL ID',
  '/OrganizerRegisterViaEmail': 'Register With Google',
  '/OrganizerRegisterViaEmailOTP': 'Start Adding Your Details',
  '/OrganizerRegisterViaPhone': 'Register With Email ID',
  '/OrganizerRegisterViaPhoneOTP': '+91 98765 43210',
  '/OrganizerName': 'Set Up Organization Logo',
  '/OrganizerPasswordSetup': 'Confirm Password',
  '/forgotpasswordviaphone': 'Email or phone (+91)',
  '/UsernameRecoveryViaEmail': 'Use Mobile Number Instead',
  '/UsernameRecoveryViaPhone': 'Continue For OTP Verification',
  '/RecoveryViaEmailOTP': 'Identity Verification',
  '/RecoveryViaPhoneOTP': 'Set-Up New Password',
  '/ChangePasswordViaEmail': 'Back To Login',
  '/ChangePasswordViaPhone': 'Save Your Password',
}

const SIGNED_IN = {
  '/HomePage': 'ASSEMBLE UID',
  '/homepage': 'ASSEMBLE UID',
  '/ProfilePicture': 'Skip For Now',
  '/ProfileSetPicture': 'Continue',
  '/CustomizeCard': 'Customize Your Esports Card',
  '/Personalinfo': 'Full name',
  '/PersonalInfoCard': 'Personal Information',
  '/EducationInfoCard': 'Educational Information',
  '/GamingInfoCard': 'Gaming Information',
  '/GameCard': 'BGMI UID',
  '/TeamLounge': 'Start a BGMI squad!',
  '/AccountCenter': 'Esports Insights',
  '/OrganizerPersonalInfo': 'Submit Account Info',
  '/SucChangePasswordViaEmail': 'Go To Homepage',
  '/SucChangePasswordViaPhone': 'Go To Homepage',
}

/** What a visitor has typed at the steps before, without which a later step sends them back. */
const HALFWAY = {
  email: `${'long'.repeat(14)}@example.com`,
  phone: '+919876543210',
  usernameId: '꧁Ƭ҉σxιc亗꧂',
  organizationName: 'Monsoon Arena',
}

async function expectRoutes(page, routes) {
  for (const [address, text] of Object.entries(routes)) {
    const [path] = address.split('?')
    const purpose = /ChangePassword/.test(path) ? 'password' : 'register'
    const proved = JSON.stringify({ purpose, contact: HALFWAY.email, at: Date.now() })
    await page.evaluate((kept) => Object.assign(localStorage, kept), { ...HALFWAY, proved })
    await page.evaluate(() => sessionStorage.setItem('justReset', 'true'))
    await page.goto(address)
    await atBothWidths(page, async () => {
      await see(page, text)
      await expectSoundAtThisWidth(page, `route-${path.slice(1)}`)
    })
    expect(new URL(page.url()).pathname).toBe(path)
  }
}

test('every route of the specification is sound', { timeout: 400_000 }, async () => {
  await expectRoutes(await site.open('/favicon.svg'), SIGNED_OUT)

  const person = await player(site)
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  await person.call('POST /organizations', { body: { name: 'Monsoon Arena' } })
  const { entryId } = (await enterSolo(cup, person)).data
  await expectRoutes(await site.open('/favicon.svg', { as: person }), {
    ...SIGNED_IN,
    [`/TournamentDetails?id=${cup._id}`]: cup.name,
    [`/payment?entry=${entryId}`]: 'Pay ₹49',
  })
})

test('a step that is opened out of turn leads to where it starts', async () => {
  const page = await site.open('/favicon.svg')
  const starts = {
    '/LoginViaPhoneOTP': '/LoginViaPhone',
    '/PasswordSetup': '/RegisterViaEmail',
    '/OrganizerPasswordSetup': '/OrganizerRegisterViaEmail',
    '/ChangePasswordViaPhone': '/UsernameRecoveryViaPhone',
    '/RecoveryViaEmailOTP?as=player': '/forgotpasswordviaphone',
    ...Object.fromEntries(Object.keys(SIGNED_IN).map((path) => [path, '/'])),
  }
  for (const [path, start] of Object.entries(starts)) {
    await page.goto(path)
    await expectAt(page, start)
  }
})

test('someone who is signed in is led past the sign-in screens, and is not told of a reset that never was', async () => {
  const page = await site.open('/favicon.svg', { as: await player(site) })
  const ends = {
    '/LoginViaEmail': '/HomePage',
    '/OrganizerName': '/organize',
    '/SucChangePasswordViaEmail': '/organize',
  }
  for (const [path, end] of Object.entries(ends)) {
    await page.goto(path)
    await expectAt(page, end)
  }
})
