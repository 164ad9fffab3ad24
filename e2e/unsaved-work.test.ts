import { expect } from 'vitest'
import { browserForFile, downloadBy, fill, press, see, test } from '#testing/browser.ts'
import { chooseImage } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { organizer, player, team, updateDetails, viewTeam } from '#testing/story.ts'

const site = browserForFile()

const BANK = {
  accountHolderName: 'Asha Rao',
  accountNumber: '123456789012',
  ifscCode: 'HDFC0001234',
  branchName: 'Kothrud',
  branchAddress: 'Pune',
}

test("a draft of Account info is announced, removes nothing, and keeps another device's saves", async () => {
  const host = await organizer(site)
  const params = { id: host.organizationId }
  const saveElsewhere = (body) => host.call('PUT /organizations/:id/account', { params, body })
  await saveElsewhere({ bankDetails: BANK })
  const page = await site.open('/OrganizerPersonalInfo', { as: host })
  await fill(page, { Bio: 'Not this one' })
  await page.reload()
  await press(page, 'Discard them')
  expect(await page.getByLabel('Bio').inputValue()).toBe('')

  await fill(page, { Bio: 'Weekend cups' })
  await press(page, 'Remove')
  await saveElsewhere({ name: 'Renamed Esports' })
  await page.reload()
  await see(page, 'This form has changes that you did not save.')
  expect(await page.getByLabel('Organization name').inputValue()).toBe('Renamed Esports')
  await expectSound(page, 'draft-notice')

  await saveElsewhere({ twitchUrl: 'stream.example/cups' })
  await fill(page, { Website: 'cups.example' })
  await press(page, 'Submit Account Info')
  await see(page, 'Account info saved')
  expect(await host.call('GET /organizations/:id/account', { params })).toMatchObject({
    name: 'Renamed Esports',
    bio: 'Weekend cups',
    websiteUrl: 'https://cups.example',
    twitchUrl: 'https://stream.example/cups',
    bankDetails: { accountHolderName: 'Asha Rao' },
  })
})

test('a tagline, a link and a level are each saved alone', async () => {
  const person = await player(site)
  const page = await site.open('/AccountCenter?item=address', { as: person })
  async function save(fields) {
    await fill(page, fields)
    await press(page, 'Save')
    await see(page, /^Saved$/)
  }
  await save({ Tagline: 'Calm under fire' })

  await page.goto('/AccountCenter?item=social')
  await see(page, 'Twitch')
  await updateDetails(person, { socialLinks: { youtube: 'video.example/asha' } })
  await save({ Twitch: 'stream.example/asha' })

  await page.goto('/AccountCenter?item=BGMI')
  await see(page, 'BGMI UID')
  await person.call('PUT /gamingInfo/bgmi/update', { body: { rank: 'Ace' } })
  await save({ Level: '41' })
  expect(await person.call('GET /user/data')).toMatchObject({
    profile: {
      tagline: 'Calm under fire',
      socialLinks: { youtube: 'https://video.example/asha', twitch: 'https://stream.example/asha' },
    },
    gameProfiles: [{ rank: 'Ace', level: 41 }],
  })
})

test('a form waits for its image, and is not sent if that fails', async () => {
  const squad = await team(site, 1)
  const page = await site.open('/TeamLounge?step=edit', { as: squad.leader })
  const uploads = []
  await page.route('**/addTeamImage*', (route) => uploads.push(route))
  async function saveDuringUpload() {
    await chooseImage(page, 'Upload')
    await press(page, 'Save')
    await see(page, 'Waiting for the image')
    await expect.poll(() => uploads.length).toBe(1)
    return uploads.pop()
  }
  await fill(page, { Tagline: 'New colours' })
  await (await saveDuringUpload()).abort('internetdisconnected')
  await see(page, 'The image was not added')
  await expectSound(page, 'upload-failed')
  expect(await viewTeam(squad)).toMatchObject({ tagline: squad.tagline })

  await (await saveDuringUpload()).continue()
  await see(page, 'Team saved')
  const { tagline, logoUrl } = await viewTeam(squad)
  expect([tagline, logoUrl]).toEqual(['New colours', expect.stringContaining('/images/')])
})

test('the maker offers no image that its form has outdated', async () => {
  const page = await site.open('/points-table')
  await page.getByRole('textbox').first().fill('Team,Place,Kills\nKite,1,4\nHawk,2,3')
  await press(page, 'Make the table')
  await see(page, 'Copy as text')
  await fill(page, { Title: 'Monday Cup', Scoring: 'Free Fire' })
  await see(page, 'Your changes are not in the image yet')
  expect(await page.getByRole('button', { name: 'Download' }).count()).toBe(0)
  await expectSound(page, 'maker-outdated')
  await press(page, 'Make it again')
  await page.getByRole('img', { name: 'Monday Cup' }).waitFor()
  expect((await downloadBy(page, 'Download')).name).toBe('monday-cup.png')
})
