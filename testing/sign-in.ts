import { expect } from 'vitest'
import { fill, follow, press, see } from './browser.ts'
import { blank } from './images.ts'
import { codeAfter, newEmail, PASSWORD } from './story.ts'

// The steps of signing in, in a browser.

export const expectAt = (page, path) => expect.poll(() => new URL(page.url()).pathname).toBe(path)

/** Types a contact, presses `send`, and gives the code that arrives, once its screen is up. */
export async function askForCode(site, page, label, contact, send) {
  await fill(page, { [label]: contact })
  const code = await codeAfter(site, contact, () => press(page, send))
  await see(page, 'Resend OTP in 00:')
  return code
}

/** All at once into the first box, as a phone fills in the code from a message. */
export const enterCode = (page, code) => page.locator('input[type=text][autocomplete=one-time-code]').first().fill(code)

export async function giveCode(page, code, submit) {
  await enterCode(page, code)
  await press(page, submit)
}

export async function choosePassword(page, password = PASSWORD) {
  await fill(page, { 'New Password': password, 'Confirm Password': password })
  await press(page, 'Save Your Password')
}

export async function logInOn(page, name, password = PASSWORD) {
  await page.getByRole('textbox', { name: /email or phone$/i }).fill(name)
  await fill(page, { Password: password })
  await press(page, 'Log in')
}

export async function chooseImage(page, button, content = blank(900, 600).jpeg().toBuffer()) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)])
  await chooser.setFiles({ name: 'picture.jpg', mimeType: 'image/jpeg', buffer: await content })
}

/** The server does what the next such calls ask, and the page hears nothing of them, not even a cookie. */
export function loseAnswerTo(page, address, times = 1) {
  async function lose(route) {
    const request = route.request()
    await fetch(request.url(), { method: 'POST', headers: await request.allHeaders(), body: request.postData() })
    await route.abort('internetdisconnected')
  }
  return page.route(address, lose, { times })
}

export const storedIn = (page) => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))

/** From the first screen of registration to its end, skipping the picture and the card. */
export async function registerOn(site, page, username) {
  const code = await askForCode(site, page, 'Email', newEmail(), 'Start Your Esports Career')
  await giveCode(page, code, 'Start Adding Your Details')
  await fill(page, { Username: username })
  await press(page, 'Set-up Password')
  await choosePassword(page)
  await follow(page, 'Skip For Now')
  await press(page, 'Skip For Now')
}

/** Presses `button`, and picks the account of `claims` in the popup of a fake Google. Without any, backs out. */
export async function throughGoogle(google, page, button, claims) {
  google.chosen = claims
  const [popup] = await Promise.all([page.waitForEvent('popup'), press(page, button)])
  // The press closes the window that it is made in.
  await (claims ? popup.getByRole('button').evaluate((pick) => void setTimeout(() => pick.click())) : popup.close())
}
