import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { expectSound } from '#testing/soundness.ts'
import { organizer } from '#testing/story.ts'

const site = browserForFile()

test('an organizer publishes Valorant groups into play-offs from the template, and its Details say how it is played', async () => {
  const page = await site.open('/organize', { as: await organizer(site) })
  await follow(page, 'New tournament')
  await fill(page, { Name: 'Techfest Valorant', Game: 'Valorant' })
  expect(await page.getByLabel('Players a side').inputValue()).toBe('5')
  await expectSound(page, 'duel-editor-basics')

  await press(page, 'Next: Format')
  await fill(page, { Slots: '12' })
  await press(page, 'Groups into play-offs')
  await see(page, '12 teams in 3 round-robin groups of up to 4')
  const playOffs = page.getByRole('group', { name: 'Settings of stage 2' })
  await playOffs.getByText('Closing rounds').click()
  await fill(playOffs, { Final: 'Best of 3' })
  await expectSound(page, 'duel-editor-format')

  await press(page, 'Next: Entry')
  await fill(page, { Winner: '5,000', '2nd Runner Up': '1,500' })
  await see(page, '3rd and 4th share a rank: ₹750 each')
  await expectSound(page, 'duel-editor-prizes')
  await press(page, 'Save as a draft')
  await press(page, 'Publish')
  await press(page, 'Publish now')
  await see(page, 'Registration open')

  const visitor = await site.open('/t/techfest-valorant?tab=details&section=prizes')
  await see(visitor, '3rd and 4th share a rank: ₹750 each')
  await expectSound(visitor, 'duel-details-prizes')
  await follow(visitor, 'Roadmap')
  await see(visitor, 'The top 2 seeds skip the first round. Best of 1. Final: best of 3.')
  await expectSound(visitor, 'duel-details-roadmap')
  await follow(visitor, 'Format')
  await see(visitor, 'Ties go by the duels between them, then game difference, then score difference')
  await see(visitor, 'Ascent')
  await expectSound(visitor, 'duel-details-format')
})
