import { expect } from 'vitest'
import { DESKTOP, PHONE, see, test } from '#testing/browser.ts'
import { findBrokenLayout } from '#testing/pseudo-language/broken-layout.ts'
import { findByEnglish } from '#testing/pseudo-language/by-english.ts'
import { findEscapedText } from '#testing/pseudo-language/escaped-text.ts'
import { demoForFile, SCREENS } from '#testing/screens.ts'
import { settle } from '#testing/soundness.ts'
import { arriveAt, HALFWAY, SIGNED_OUT, signedInRoutes } from '#testing/specified-routes.ts'
import { inPseudoLanguage, PSEUDO_LANGUAGE } from '../scripts/messages/pseudo-language.ts'

const { site, openAs, goTo } = demoForFile()
const locale = PSEUDO_LANGUAGE

/** Made up as the test runs. An Assemble ID can be letters only. */
async function madeUpNames() {
  const rows = await site.sql(`
    select assemble_id as name from users union select username from users where username is not null
    union select name from tournaments union select name from organizations`)
  return [...rows.map(({ name }) => name), ...Object.values(HALFWAY)]
}

async function findFaults(page) {
  const escaped = await findEscapedText(page, await madeUpNames())
  const isOnPhone = page.viewportSize().width === PHONE.width
  return isOnPhone ? [...escaped, ...(await findBrokenLayout(page))] : escaped
}

/** Fails at the end, with each fault once, after the first screens that have it. */
async function walk(page, screens, arrive = goTo) {
  findByEnglish(page)
  const screensOf = new Map()
  for (const [name, screen] of Object.entries(screens)) {
    const [, text] = screen
    await arrive(page, screen)
    await see(page, text)
    await settle(page, `pseudo-${name}`)
    for (const fault of await findFaults(page)) screensOf.set(fault, [...(screensOf.get(fault) ?? []), name])
  }
  const faults = [...screensOf].map(([fault, names]) => `${names.slice(0, 3).join(', ')}: ${fault}`)
  expect.soft(faults.join('\n')).toBe('')
}

async function walkRoutes(routes, person = undefined) {
  const screens = Object.entries(routes).map((route) => [`route-${route[0].match(/\w+/) ?? ''}`, route])
  const page = await site.open('/favicon.svg', { locale, as: person })
  await walk(page, Object.fromEntries(screens), (page, [address]) => arriveAt(page, address))
}

test.for(Object.keys(SCREENS))('the screens of %s have only messages, and fit a phone in longer words', async (who) => {
  await walk(await openAs(who, { locale }), SCREENS[who])
})

test('so do the routes of the specification', async () => {
  await walkRoutes(SIGNED_OUT)
  const { person, routes } = await signedInRoutes(site)
  await walkRoutes(routes, person)
})

test('the overlays, and the bars of a wide screen, have only messages', async () => {
  await walk(await openAs('demo_player', { locale, viewport: DESKTOP }), {
    home: SCREENS.demo_player.home,
    overlay: ['/overlay/erangel-masters?layout=full', 'Thar Vipers'],
    overlayOfBracket: ['/overlay/spike-rush-invitational?layout=full', 'Thar Vipers'],
  })
})

test('the walk finds English in text and in attributes, a clipped label and a page that is too wide', async () => {
  const page = await openAs('visitor', { locale })
  findByEnglish(page)
  await page.goto('/c/AAAA-AAAA-AAAA')
  await see(page, 'No certificate has this code')
  const earlier = await findFaults(page)
  const label = inPseudoLanguage('Save {count, plural, one {# team} other {# teams}}')
  expect(label).toBe('Sáávéé {count, plural, one {# tééáám} other {# tééááms}}')
  const spoiled = `
    <p>Thar Vipers won BGMI</p>
    <input aria-label="Query" placeholder="Type here">
    <img alt="Trophy" title="Cup of Goa" width="9" height="9">
    <button style="width: 20px; white-space: nowrap">Sáávéé</button>
    <div style="width: 500px; height: 9px"></div>`
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), spoiled)
  expect((await findFaults(page)).filter((fault) => !earlier.includes(fault))).toEqual([
    'English "won" in "Thar Vipers won BGMI"',
    'English "Query" in "Query"',
    'English "Type here" in "Type here"',
    'English "Trophy" in "Trophy"',
    'English "Cup of Goa" in "Cup of Goa"',
    'Scrolls sideways by 110 px',
    'Clips "Sáávéé"',
  ])
})
