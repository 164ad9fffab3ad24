import { DESKTOP, press, see, test } from '#testing/browser.ts'
import { demoForFile, SCREENS } from '#testing/screens.ts'
import { atBothWidths, expectSoundAtThisWidth } from '#testing/soundness.ts'

const { openAs, goTo } = demoForFile()

test.for(Object.keys(SCREENS))('the screens of %s are sound', async (who) => {
  const page = await openAs(who)
  for (const [name, screen] of Object.entries(SCREENS[who])) {
    const [, text] = screen
    await goTo(page, screen)
    await atBothWidths(page, async () => {
      await see(page, text)
      await expectSoundAtThisWidth(page, name)
    })
  }
})

test('the esports card is sound in each theme, dark and light', async () => {
  const page = await openAs('demo_player', { viewport: DESKTOP })
  await page.goto('/AccountCenter?item=card')
  for (const mode of ['light', 'dark']) {
    await press(page, `Switch to ${mode}`)
    for (const name of ['Reyna', 'KATANA', 'FROSEN', 'FAMILY', 'WHITE', 'BLUE']) {
      await press(page, name)
      await page.getByRole('button', { name, pressed: true }).waitFor()
      await expectSoundAtThisWidth(page, `card-${name}-${mode}`)
    }
  }
})
