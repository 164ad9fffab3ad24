import { expect } from 'vitest'
import { browserForFile, downloadBy, fill, press, see, test } from '#testing/browser.ts'
import { chooseImage, storedIn } from '#testing/sign-in.ts'
import { expectSound } from '#testing/soundness.ts'
import { enteredSquad } from '#testing/squads.ts'
import { about, organizer, player, published, team, underWay, updateDetails, viewTeam } from '#testing/story.ts'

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

  await fill(page, { Bio: 'Weekend cups', 'Organization name': 'Overtaken' })
  await press(page, 'Remove')
  await saveElsewhere({ name: 'Renamed Esports' })
  await page.reload()
  await see(page, 'This form has changes that you did not save.')
  await see(page, 'A newer save has replaced something that you typed here')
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

test('a first game profile keeps the figures that another device gave meanwhile', async () => {
  const person = await player(site, 'CODM')
  const page = await site.open('/AccountCenter?item=BGMI', { as: person })
  await fill(page, { 'BGMI UID': '5123400001', 'In-game name': 'Kite', Level: '41', Rank: 'Ace' })
  const body = { gameId: '5123400001', inGameName: 'Kite', level: 40, rank: 'Ace', totalKills: 900 }
  await person.call('POST /gamingInfo/bgmi', { body })
  await press(page, 'Save')
  await press(page, 'Save and lock')
  const saved = () => person.call('GET /gamingInfo/get', { query: { gameType: 'BGMI' } })
  await expect.poll(saved).toMatchObject([{ level: 41, totalKills: 900 }])
})

test('a match and its room keep what was saved while the page had no live updates', async () => {
  const { cup, match } = await underWay(site)
  const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString()
  const saveElsewhere = (call, body) => cup.host.call(call, about(match, body))
  const stored = () => cup.host.call('GET /matches/:id', about(match))
  await saveElsewhere('PUT /matches/:id/room', { roomId: '7001', password: 'owl' })
  const page = await site.open('/points-table', { as: cup.host })
  await page.route('**/events*', (route) => route.abort('internetdisconnected'))
  await page.goto(`/organize/${cup._id}?tab=matches`)

  await press(page, `Edit ${match.name}`)
  const startsAt = inHours(5)
  await saveElsewhere('PUT /matches/:id', { map: 'Miramar', startsAt })
  await fill(page, { 'Match name': 'Opener' })
  expect(await page.getByLabel('Map').inputValue()).toBe('Erangel')
  await press(page, 'Save match')
  await press(page, 'Change room')
  expect(await stored()).toMatchObject({ name: 'Opener', map: 'Miramar', startsAt })

  const releaseAt = inHours(4)
  await saveElsewhere('PUT /matches/:id/room', { roomId: '7001', password: 'owl', releaseAt })
  await fill(page, { Password: 'hawk' })
  await press(page, 'Save room')
  await expect.poll(stored).toMatchObject({ roomId: '7001', password: 'hawk', releaseAt })
})

test('a form for something new says that it shows a draft, and can start again', async () => {
  const cup = await published(site, { typedLineups: true })
  const page = await site.open(`/t/${cup.slug}/enter`)
  await fill(page, { 'Team name': 'Night Owls' })
  expect(await page.getByText('typed earlier').count()).toBe(0)
  await page.reload()
  await see(page, 'This is what you typed earlier.')
  await expectSound(page, 'entry-draft')
  await press(page, 'Start again')
  expect(await page.getByLabel('Team name').inputValue()).toBe('')
  expect(await storedIn(page)).not.toContain('Night Owls')
})

test('a new tournament starts again at its first step', async () => {
  const host = await organizer(site)
  const page = await site.open(`/organize/new?organization=${host.organizationId}`, { as: host })
  await fill(page, { Name: 'Draft Cup' })
  await press(page, 'Next: Format')
  await page.reload()
  await press(page, 'Start again')
  await see(page, 'Next: Format')
  expect(await page.getByLabel('Name', { exact: true }).first().inputValue()).toBe('')
})

test('a team that an entry made is renamed without a tagline', async () => {
  const { captain } = await enteredSquad(site, await published(site, { typedLineups: true }))
  const page = await site.open('/TeamLounge?step=edit', { as: captain })
  await fill(page, { 'Team name': 'Day Owls' })
  await press(page, 'Save')
  await see(page, 'Team saved')
  expect(await site.sql("select tagline from teams where name = 'Day Owls'")).toEqual([{ tagline: '' }])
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
