import { expect } from 'vitest'
import { siteForFile, test } from '#testing/site.ts'
import { personalDetails, signUp } from '#testing/story.ts'

const site = siteForFile()

test('search finds a decorated name by its letters or its Assemble UID, and tells nothing private', async () => {
  const [seeker, toxic] = [await signUp(site), await signUp(site, '꧁Ƭ҉σxιc亗꧂')]
  const search = (query) => seeker.call('POST /user/searchUser', { body: { query } })
  const found = [
    { _id: toxic.id, assembleId: toxic.assembleId, username: toxic.username, fullName: null, avatarUrl: null },
  ]
  expect(await search('TOXI')).toEqual(found)
  expect(await search(toxic.assembleId.toLowerCase())).toEqual(found)
  expect([await search('%'), await search('_'), await search(toxic.email)]).toEqual([[], [], []])
})

test("a player cannot read another's profile", async () => {
  const [person, other] = [await signUp(site), await signUp(site)]
  expect(await person.try('GET /user', { query: { id: other.id } })).toMatchObject({
    status: 403,
    code: 'not_yourself',
  })
})

test("changing one part of the card's look keeps the other", async () => {
  const person = await signUp(site)
  await person.call('POST /user/updateUserDetails', { body: { cardTheme: 'KATANA' } })
  await person.call('POST /user/updateUserDetails', { body: { cardMode: 'light' } })
  expect(await person.call('GET /user')).toMatchObject({ cardTheme: 'KATANA', cardMode: 'light' })
})

const education = {
  ...{ highestEducation: "Bachelor's Degree", institutionName: 'City College', course: 'Physics' },
  ...{ startingYear: 2020, endingYear: 2024, eduState: 'Kerala', eduPinCode: '682001' },
}
const gaming = { skillLevel: 'Advanced', gamingPlatform: 'Mobile', gamingServer: 'Asia' }
const SECTIONS = {
  personal: ['POST /user/addPersonalDetails', personalDetails],
  education: ['POST /user/:userId/education', education],
  gaming: ['POST /user/:userId/gaming', { ...gaming, socialLinks: { youtube: 'https://youtube.example/@asha' } }],
}
const saveSection = (person, section, changes = {}, userId = person.id) =>
  person.try(SECTIONS[section][0], { params: { userId }, body: { ...SECTIONS[section][1], userId, ...changes } })

test('personal, education and gaming details are saved for their owner, and by nobody else', async () => {
  const [person, other] = [await signUp(site), await signUp(site)]
  expect(await person.call('GET /user')).toMatchObject({ age: null, course: null, socialLinks: {} })
  for (const section of Object.keys(SECTIONS)) {
    expect(await saveSection(other, section, {}, person.id)).toMatchObject({ status: 403 })
    await saveSection(person, section)
  }
  expect(await person.call('GET /user')).toMatchObject({ ...personalDetails, ...education, ...SECTIONS.gaming[1] })
})

test.each([
  ['personal', { fullName: ' ' }, 'Full name is required.'],
  ['personal', { gender: '' }, 'Gender is required.'],
  ['personal', { age: 12 }, 'Please enter a valid age (13-100).'],
  ['personal', { phone: '98765' }, 'Phone number must be 10 digits.'],
  ['personal', { pincode: '4110' }, 'PIN code must be 6 digits.'],
  ['education', { highestEducation: '' }, 'Please select your education level.'],
  ['education', { startingYear: 2999, endingYear: 2999 }, 'Invalid year.'],
  ['education', { endingYear: 2019 }, 'Ending year cannot be before start year.'],
  ['gaming', { socialLinks: { twitch: 'my channel' } }, 'Invalid Twitch URL.'],
])('%s details with %j are refused', async (section, changes, message) => {
  expect(await saveSection(await signUp(site), section, changes)).toMatchObject({ status: 400, message })
})
