import sharp from 'sharp'
import { expect } from 'vitest'
import {
  browserForFile,
  DESKTOP,
  downloadBy,
  fill,
  follow,
  openPanel,
  PHONE,
  press,
  see,
  test,
} from '#testing/browser.ts'
import { expectAt } from '#testing/sign-in.ts'
import { atBothWidths, expectSound, expectSoundAtThisWidth } from '#testing/soundness.ts'
import { logIn, personalDetails, player, signUp, updateDetails } from '#testing/story.ts'

const site = browserForFile()

const BASIC = { 'Full name': 'Asha Rao', Gender: 'Female', Age: '17', 'Phone number': '9876543210' }
const ADDRESS = { Country: 'India', State: 'Goa', 'PIN code': '403001', City: 'Panaji', Tagline: 'Calm under fire' }
const EDUCATION = {
  'Highest education': 'High School',
  'Institute name': 'Hilltop School',
  Course: 'Science',
  'Starting year': '2024',
  'Ending year': '2028',
  State: 'Goa',
  'PIN code': '403002',
}
const GAME_BASE = { 'Skill level': 'Advanced', Platform: 'Mobile', Server: 'Asia' }
const LONG_UID = '6749128374650192837'

const cardOn = (page) => page.getByRole('figure')
async function expectReadableCard(page) {
  const texts = cardOn(page).locator('p').filter({ visible: true })
  await texts.first().waitFor()
  const sizes = await texts.evaluateAll((all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)))
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12)
}
const saveButtons = (page) => page.getByRole('button', { name: 'Save', exact: true }).count()
const heading = (page, name) => page.getByRole('heading', { name, exact: true }).waitFor()

test('the wizard builds the card, step by step', async () => {
  const person = await signUp(site)
  const page = await site.open('/Personalinfo', { as: person })
  await fill(page, { ...BASIC, ...ADDRESS })
  await see(cardOn(page), 'Calm under fire')
  await press(page, 'KATANA')
  await atBothWidths(page, () => expectReadableCard(page))
  await expectSound(page, 'wizard-personal')
  await press(page, 'Save')
  await see(page, 'Panaji')
  await expectSound(page, 'wizard-personal-card')

  await follow(page, 'Add Educational Information')
  await fill(page, EDUCATION)
  await press(page, 'Save')
  await follow(page, 'Add Gaming Information')
  await fill(page, { ...GAME_BASE, Youtube: 'video.example/@asha' })
  await press(page, 'Save & Continue')

  await see(page, 'Pick at least one game')
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0)
  for (const game of ['Call of Duty Mobile', 'Free Fire Max India', 'Valorant']) await press(page, game)
  await page.reload()
  await expectSound(page, 'wizard-games')
  await press(page, 'Add Gaming Details Of Each Game')
  await press(page, 'How to fill')
  await see(page, 'How to fill Free Fire game data?')
  await expectSound(page, 'wizard-how-to-fill')
  await press(page, 'Continue Filling your game details')
  await follow(page, 'Skip for Now')

  await fill(page, { 'CODM UID': LONG_UID, 'In-game name': 'Asha', Rank: 'Legendary', Level: '150' })
  await see(cardOn(page), 'Legendary')
  await page.getByText('Your stats').click()
  await fill(page, { 'K/D ratio': '3.25' })
  await expectSound(page, 'wizard-game')
  await press(page, 'Submit Account Info')
  await see(page.getByRole('dialog'), LONG_UID)
  await expectSound(page, 'long-uid')
  await press(page, 'Save and lock')
  await see(page, 'Riot ID')
  await press(page, 'Delete game')
  await press(page, 'Delete')
  await see(page, 'FFMAX UID')
  await page.goto('/GameCard')
  await follow(page, 'Continue')

  for (const text of ['Asha Rao', 'Hilltop School', LONG_UID, '3.25', 'Tick both boxes']) await see(page, text)
  await expectSound(page, 'wizard-summary')
  for (const box of await page.getByRole('checkbox').all()) await box.check()
  await press(page, 'Continue')
  await see(page, 'ASSEMBLE UID')
  await see(await openPanel(page, 'Profile'), '17 years')
  expect(await person.call('GET /user/data')).toMatchObject({
    profile: {
      cardTheme: 'KATANA',
      favouriteGames: ['FREEFIRE', 'CODM'],
      socialLinks: { youtube: 'https://video.example/@asha' },
    },
    gameProfiles: [{ gameId: LONG_UID, kdRatio: 3.25, totalKills: null }],
    consents: [{ guardianAgrees: false }, { guardianAgrees: true }],
  })
})

test('every step of the wizard can be skipped, and only the first has no way back', async () => {
  const page = await site.open('/Personalinfo', { as: await signUp(site) })
  await see(page, 'Full name')
  expect(await page.getByRole('button', { name: 'Back' }).count()).toBe(0)
  await follow(page, 'Skip for Now')
  await see(page, 'Institute name')
  await press(page, 'Back')
  await see(page, 'Full name')
  await page.goForward()
  await see(page, 'Institute name')
  await follow(page, 'Skip for Now')
  await follow(page, 'Add Gaming Information')
  await see(page, 'Platform')
  await follow(page, 'Skip for Now')
  await see(page, 'No games yet')
})

test('a step that was begun elsewhere asks for its blanks', async () => {
  const person = await signUp(site)
  await updateDetails(person, { tagline: 'Calm under fire' })
  const page = await site.open('/Personalinfo', { as: person })
  await press(page, 'Save')
  await expect.poll(() => page.locator('[aria-invalid=true]').count()).toBe(8)
  await expectAt(page, '/Personalinfo')
})

test.for([PHONE, DESKTOP])(
  'in the Account Center, Save shows after a change and leads to the next item, at $width px',
  async (viewport) => {
    const person = await player(site)
    const page = await site.open('/AccountCenter', { as: person, viewport })
    const columns = () => page.getByRole('navigation', { name: /^(Sections|Items)$/ }).count()
    await see(page, 'Esports Insights')
    expect(await columns()).toBe(viewport === PHONE ? 1 : 2)
    await expectSoundAtThisWidth(page, 'center-sections')
    await follow(page, 'Personal Info')
    await see(page, 'Address Line')
    await expectSoundAtThisWidth(page, 'center-items')
    await follow(page, 'Basic Info')
    await see(page, 'Full name')
    expect([await columns(), await saveButtons(page)]).toEqual([viewport === PHONE ? 0 : 2, 0])

    const steps = {
      'Basic Info': BASIC,
      'Address Line': ADDRESS,
      'School / College Diary': EDUCATION,
      'Game Base': GAME_BASE,
      'Social Account': { Twitch: 'stream.example/asha' },
    }
    for (const [title, fields] of Object.entries(steps)) {
      await heading(page, title)
      await fill(page, fields)
      await press(page, 'Save')
    }
    await press(page, 'Save Selections')
    await heading(page, 'Battlegrounds Mobile India')
    await fill(page, { Level: '41' })
    await fill(page, { Level: '40' })
    expect([await saveButtons(page), await page.getByLabel('BGMI UID').isEditable()]).toEqual([0, false])
    await fill(page, { Rank: 'Conqueror' })
    await press(page, 'Save')
    await see(cardOn(page), 'Conqueror')
    await expectReadableCard(page)
    await expectSoundAtThisWidth(page, 'center-card')
    expect(await person.call('GET /user')).toMatchObject({
      fullName: 'Asha Rao',
      city: 'Panaji',
      endingYear: 2028,
      gamingServer: 'Asia',
    })
  },
)

test('the card is downloaded and shared as a PNG, and its page can be hidden', async () => {
  const person = await signUp(site, 'टीम Kite')
  const page = await site.open('/AccountCenter?item=card', { as: person })
  const visitor = await site.open(`/p/${person.assembleId}`)
  await see(visitor, 'No matches yet')
  await page.evaluate(() => {
    navigator.canShare = () => true
    navigator.share = async ({ text, files }) => Object.assign(window, { shared: [text, files[0].type] })
  })
  await press(page, 'Share')
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual([visitor.url(), 'image/png'])

  await press(page, 'Hide it')
  await see(page, 'Your public page is hidden')
  const { name, content } = await downloadBy(page, 'Download')
  expect([name, (await sharp(content).metadata()).width]).toEqual(['टीम-kite-card.png', 1000])
  await visitor.reload()
  await see(visitor, 'hides their page')
})

test('a player downloads their data and deletes the account', async () => {
  const person = await player(site)
  const page = await site.open('/AccountCenter?item=data', { as: person })
  expect(JSON.parse((await downloadBy(page, 'Download')).content).profile.email).toBe(person.email)
  await expectSound(page, 'center-data')

  await press(page, 'Delete')
  await press(page, 'Delete my account')
  await see(page, 'Type DELETE to confirm')
  await expectSound(page, 'delete-account')
  await fill(page, { 'Type DELETE': 'DELETE' })
  await press(page, 'Delete my account')
  await see(page, 'Your account is deleted')
  await expectAt(page, '/')
  expect(await logIn(site, person.email)).toMatchObject({ status: 401 })
})

test('neither an old draft nor a stale tab undoes what was saved since', async () => {
  const person = await signUp(site)
  await updateDetails(person, personalDetails)
  const page = await site.open('/Personalinfo', { as: person })
  const city = () => page.getByLabel('City').inputValue()
  await fill(page, { City: 'Agra' })
  await page.reload()
  expect(await city()).toBe('Agra')
  await updateDetails(person, { city: 'Mumbai' })
  await page.reload()
  expect(await city()).toBe('Mumbai')

  await page.goto('/AccountCenter?item=basic')
  await fill(page, { Age: '21' })
  await updateDetails(person, { fullName: 'Asha Naik' })
  await press(page, 'Save')
  await heading(page, 'Address Line')
  expect(await person.call('GET /user')).toMatchObject({ age: 21, fullName: 'Asha Naik' })
})
