import { enterSolo, player, published } from './story.ts'

/** Every route that the specification names, with text that only its own screen shows. */
export const SIGNED_OUT = {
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

export const SIGNED_IN = {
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
export const HALFWAY = {
  email: `${'long'.repeat(14)}@example.com`,
  phone: '+919876543210',
  usernameId: '꧁Ƭ҉σxιc亗꧂',
  organizationName: 'Monsoon Arena',
}

/** A new person, and each route that opens for them. */
export async function signedInRoutes(site) {
  const person = await player(site)
  const cup = await published(site, { mode: 'solo', entryFee: 4900 })
  await person.call('POST /organizations', { body: { name: 'Monsoon Arena' } })
  const { entryId } = (await enterSolo(cup, person)).data
  const routes = {
    ...SIGNED_IN,
    [`/TournamentDetails?id=${cup._id}`]: cup.name,
    [`/payment?entry=${entryId}`]: 'Pay ₹49',
  }
  return { person, cup, routes }
}

/** Opens an address as if the steps before it were done. */
export async function arriveAt(page, address) {
  const purpose = /ChangePassword/.test(address) ? 'password' : 'register'
  const proved = JSON.stringify({ purpose, contact: HALFWAY.email, at: Date.now() })
  await page.evaluate((kept) => Object.assign(localStorage, kept), { ...HALFWAY, proved })
  await page.evaluate(() => sessionStorage.setItem('justReset', 'true'))
  await page.goto(address)
}
