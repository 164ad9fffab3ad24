import { expect } from 'vitest'
import { browserForFile, follow, see, test } from '#testing/browser.ts'
import { expectAt, logInOn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { PASSWORD, signUp } from '#testing/story.ts'

const site = browserForFile()

const expectIn = (page, locale) => page.locator(`html[lang="${locale}"] main`).waitFor()
const pick = (page, label, language) =>
  page.getByRole('combobox', { name: label, exact: true }).last().selectOption({ label: language })

/** Runs in the page. */
async function hasDevanagariFont() {
  await document.fonts.ready
  return performance.getEntriesByType('resource').some(({ name }) => name.includes('devanagari'))
}

test('a visitor switches to Hindi and signs in, and a second phone takes it on', async () => {
  const person = await signUp(site)
  const page = await site.open('/tournaments?game=BGMI#top')
  await see(page, 'हिन्दी')
  expect(await page.evaluate(hasDevanagariFont)).toBe(false)
  await expectSound(page, 'language-switch')

  await pick(page, 'Language', 'हिन्दी')
  await expectIn(page, 'hi-IN')
  expect(page.url()).toBe(`${site.url}/tournaments?game=BGMI#top`)
  await expectSound(page, 'language-switched')
  expect(await page.evaluate(hasDevanagariFont)).toBe(true)

  await follow(page, 'लॉग इन करें')
  await page.locator('[autocomplete=username]').fill(person.username)
  await expectSound(page, 'language-sign-in')
  await page.locator('[type=password]').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expectAt(page, '/tournaments')

  const second = await site.open('/HomePage')
  await logInOn(second, person.username)
  await expectIn(second, 'hi-IN')
  await expectAt(second, '/HomePage')

  await second.getByRole('button', { name: /^मेन्यू/ }).click()
  await expectSound(second, 'language-menu')
  await pick(second, 'भाषा', 'English')
  await expectIn(second, 'en-IN')
})

test("a phone's top bar in Hindi fits, and names the list in a word that does not join the switch's", async () => {
  const page = await site.open('/tournaments', { locale: 'hi' })
  const list = page.getByRole('banner').getByRole('link', { name: 'टूर्नामेंट देखें' })
  // "English देखें" would read as "See in English".
  expect(await list.locator('span span').textContent()).toBe('देखें')
  for (const width of [320, 360, 390]) {
    await page.setViewportSize({ width, height: 640 })
    const logIn = await page.getByRole('link', { name: 'लॉग इन करें' }).boundingBox()
    expect(logIn.x + logIn.width, `at ${width} px`).toBeLessThanOrEqual(width - 16)
  }
})

test('the language follows the browser, and says why it stays where cookies are blocked', async () => {
  const page = await site.open('/tournaments', { locale: 'hi-IN' })
  await expectIn(page, 'hi-IN')
  await page.route('**/api/v1/language', (route) => route.fulfill({ json: { data: { language: 'en' } } }))
  await pick(page, 'भाषा', 'English')
  await see(page, 'भाषा बदलने के लिए कुकीज़ चालू करें')
})

test('a language that is picked before the code has come is taken up when it does', async () => {
  const page = await site.open('/terms')
  const held = []
  await page.route('**/assets/*.js', (route) => held.push(route))
  await page.goto('/tournaments', { waitUntil: 'commit' })
  await pick(page, 'Language', 'हिन्दी')
  await page.unroute('**/assets/*.js')
  await Promise.allSettled(held.map((route) => route.continue()))
  await expectIn(page, 'hi-IN')
})
