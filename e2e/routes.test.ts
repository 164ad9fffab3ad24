import { expect } from 'vitest'
import { browserForFile, see, test } from '#testing/browser.ts'
import { expectAt } from '#testing/sign-in.ts'
import { atBothWidths, expectSoundAtThisWidth } from '#testing/soundness.ts'
import { arriveAt, SIGNED_IN, SIGNED_OUT, signedInRoutes } from '#testing/specified-routes.ts'
import { player } from '#testing/story.ts'

const site = browserForFile()

async function expectRoutes(page, routes) {
  for (const [address, text] of Object.entries(routes)) {
    const [path] = address.split('?')
    await arriveAt(page, address)
    await atBothWidths(page, async () => {
      await see(page, text)
      await expectSoundAtThisWidth(page, `route-${path.slice(1)}`)
    })
    expect(new URL(page.url()).pathname).toBe(path)
  }
}

test('every route of the specification is sound', { timeout: 400_000 }, async () => {
  await expectRoutes(await site.open('/favicon.svg'), SIGNED_OUT)
  const { person, routes } = await signedInRoutes(site)
  await expectRoutes(await site.open('/favicon.svg', { as: person }), routes)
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
