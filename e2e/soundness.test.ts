import { expect } from 'vitest'
import { browserForFile, DESKTOP, PHONE, press, see, test } from '#testing/browser.ts'
import { atBothWidths, expectSound } from '#testing/soundness.ts'
import { team } from '#testing/story.ts'

// The other tests play a journey at one width, and trust `expectSound` with the other.

const site = browserForFile()

test.for([
  ['faint text', 'p { color: #222 !important }', 'color-contrast'],
  ['a page that is too wide', 'body { width: 1500px }', '"overflow":60'],
])('%s is found when only a desktop shows it', async ([, style, finding]) => {
  const page = await site.open('/t/no-such-cup')
  await see(page, 'could not find that tournament')
  await page.addStyleTag({ content: `@media (min-width: 1024px) { ${style} }` })
  const failure = await expectSound(page, 'spoiled').catch((error) => error)
  expect(JSON.stringify(failure.actual)).toContain(finding)
})

test('an open dialog is there at both widths, and the width is put back', async () => {
  const { leader } = await team(site, 1)
  const page = await site.open('/TeamLounge', { as: leader })
  const seenAt = []
  await press(page, 'Add Player')
  await atBothWidths(page, async () => {
    await see(page.getByRole('dialog'), 'Find your players')
    seenAt.push(page.viewportSize())
  })
  expect(seenAt).toEqual([PHONE, DESKTOP])
  expect(page.viewportSize()).toEqual(PHONE)
})
