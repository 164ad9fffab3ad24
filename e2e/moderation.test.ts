import { expect } from 'vitest'
import { browserForFile, fill, follow, press, see, test } from '#testing/browser.ts'
import { blank, upload } from '#testing/images.ts'
import { expectSound } from '#testing/soundness.ts'
import { operator, player } from '#testing/story.ts'

const site = browserForFile()

test('a player reports a post and a picture, the operator removes one, and the owner the other', async () => {
  const boss = await operator(site)
  const rude = await player(site)
  const reader = await player(site)
  await upload(rude, 'POST /image/addImage', await blank(90, 90).png().toBuffer())
  await rude.call('PUT /boards/:game/post', { params: { game: 'BGMI' }, body: { note: 'Selling hacks, message me' } })

  const page = await site.open('/TeamLounge?game=BGMI&view=players', { as: reader })
  await see(page, 'Selling hacks')
  await expectSound(page, 'board-with-report')
  await press(page, `Report ${rude.username}`)
  await fill(page.getByRole('dialog'), { Details: 'He sells cheats' })
  await expectSound(page, 'report')
  await press(page, 'Send the report')
  await see(page, 'Report sent')
  await follow(page, rude.username)
  await see(page, 'Games')
  await press(page, `Report ${rude.username}`)
  await page.getByLabel('What is wrong').selectOption('Picture')
  await press(page, 'Send the report')
  await page.getByRole('dialog').waitFor({ state: 'detached' })

  const desk = await site.open('/operator?tab=reports', { as: boss })
  await see(desk, 'He sells cheats')
  await desk.getByRole('img', { name: 'profile picture' }).waitFor()
  await expectSound(desk, 'reports')
  await press(desk, 'Review')
  await press(desk.getByRole('dialog'), 'Remove the board post')
  await fill(desk, { Reason: 'No cheats here' })
  await press(desk, 'Remove it')
  await see(desk, 'Removed the board post')
  await expectSound(desk, 'review')
  await press(desk, 'Close')
  await press(desk, 'Dismiss')
  await press(desk, 'Yes, dismiss')
  await see(desk, 'No report waits')

  const own = await site.open('/AccountCenter?item=picture', { as: rude })
  await see(own, 'Remove the picture')
  await expectSound(own, 'own-picture')
  await press(own, 'Remove the picture')
  await press(own, 'Remove it')
  await see(own, 'Picture removed')
  expect(await rude.call('GET /user/data')).toMatchObject({ profile: { avatarUrl: null }, posts: [] })
})
