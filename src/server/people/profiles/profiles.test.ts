import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { personalDetails, saveUid, signUp, updateDetails } from '#testing/story.ts'
import { profiles } from './tables.ts'

const site = siteForFile()

test('search finds a decorated name by its letters or its Assemble UID, and tells nothing private', async () => {
  const seeker = await signUp(site)
  const toxic = await signUp(site, '꧁Ƭ҉σxιc亗꧂')
  const search = (query) => seeker.call('POST /user/searchUser', { body: { query } })
  const found = [
    { _id: toxic.id, assembleId: toxic.assembleId, username: toxic.username, fullName: null, avatarUrl: null },
  ]
  expect(await search('TOXI')).toEqual(found)
  expect(await search(toxic.assembleId.toLowerCase())).toEqual(found)
  expect([await search('%'), await search('_'), await search(toxic.email)]).toEqual([[], [], []])
})

test("a player cannot read another's profile", async () => {
  const person = await signUp(site)
  const other = await signUp(site)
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
  highestEducation: "Bachelor's Degree",
  institutionName: 'City College',
  course: 'Physics',
  startingYear: 2020,
  endingYear: 2024,
  eduState: 'Kerala',
  eduPinCode: '682001',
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
  const person = await signUp(site)
  const other = await signUp(site)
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
  ['education', { endingYear: 9028 }, 'Invalid year.'],
  ['education', { endingYear: 2019 }, 'Ending year cannot be before start year.'],
  ['gaming', { socialLinks: { twitch: 'my channel' } }, 'Invalid Twitch URL.'],
])('%s details with %j are refused', async (section, changes, message) => {
  expect(await saveSection(await signUp(site), section, changes)).toMatchObject({ status: 400, message })
})

test('search finds any part of a name in any script, the exact name first, and one letter by its start', async () => {
  const seeker = await signUp(site, 'Seeker')
  for (const name of ['xQuiverx', 'Quiver', 'Quivers', 'टीम शक्ति']) await signUp(site, name)
  const search = async (query) =>
    (await seeker.call('POST /user/searchUser', { body: { query } })).map(({ username }) => username)

  expect(await search('quiver')).toEqual(['Quiver', 'Quivers', 'xQuiverx'])
  expect(await search('q')).toEqual(['Quiver', 'Quivers'])
  expect([await search('शक्ति'), await search('rx'), await search('iver qu')]).toEqual([['टीम शक्ति'], ['xQuiverx'], []])
})

test('details are changed one part at a time, and the rest is kept', async () => {
  const person = await signUp(site)
  for (const section of Object.keys(SECTIONS)) await saveSection(person, section)
  const changes = [
    { age: 20 },
    { city: 'Nashik', tagline: '' },
    { skillLevel: 'Beginner' },
    { socialLinks: { twitch: 'twitch.example/asha' } },
  ]
  for (const body of changes) await updateDetails(person, body)

  expect(await person.call('GET /user')).toMatchObject({
    ...personalDetails,
    ...education,
    ...gaming,
    age: 20,
    city: 'Nashik',
    tagline: null,
    skillLevel: 'Beginner',
    socialLinks: { youtube: 'https://youtube.example/@asha', twitch: 'https://twitch.example/asha' },
  })
  expect(await updateDetails(person, { startingYear: 2025 })).toMatchObject({
    fields: { endingYear: 'Ending year cannot be before start year.' },
  })
  expect(await updateDetails(person, { email: 'new@example.com' })).toMatchObject({ status: 400 })
  expect(await updateDetails(await signUp(site), { userId: person.id, age: 30 })).toMatchObject({ status: 403 })
})

test("a profile's phone need not be a mobile number", async () => {
  expect((await updateDetails(await signUp(site), { phone: '2012345678' })).data.phone).toBe('2012345678')
})

test('education and gaming details are also taken inside their named fields', async () => {
  const person = await signUp(site)
  const params = { userId: person.id }
  await person.call('POST /user/:userId/education', { params, body: { eduData: education, ...params } })
  expect(await person.call('POST /user/:userId/gaming', { params, body: { gamingData: gaming } })).toMatchObject({
    ...education,
    ...gaming,
  })
})

test('education and gaming details that name someone else are refused', async () => {
  const person = await signUp(site)
  const { id: userId } = await signUp(site)
  const params = { userId: person.id }
  for (const [section, body] of [
    ['education', { eduData: education, userId }],
    ['gaming', { ...gaming, userId }],
  ]) {
    expect(await person.try(`POST /user/:userId/${section}`, { params, body })).toMatchObject({ status: 403 })
  }
})

test('deleting a game takes it off the page, and does not unlock its UID', async () => {
  const person = await signUp(site)
  const shown = async () =>
    (await person.call('GET /players/:assembleId', { params: person })).games.map(({ gameType }) => gameType)
  await updateDetails(person, { favouriteGames: ['VALORANT'] })
  await saveUid(person, 'BGMI', '55555')
  expect([(await person.call('GET /user')).favouriteGames, await shown()]).toEqual([['BGMI', 'VALORANT'], ['BGMI']])

  expect([(await updateDetails(person, { favouriteGames: [] })).data.favouriteGames, await shown()]).toEqual([[], []])
  await expect(saveUid(person, 'BGMI', '66666')).rejects.toThrow('uid_locked')
})

test('years in the wrong order are told along with other faults', async () => {
  const { fields } = await saveSection(await signUp(site), 'education', { endingYear: 2019, eduPinCode: '1' })
  expect(Object.keys(fields).sort()).toEqual(['eduPinCode', 'endingYear'])
})

test('an impossible ending year that is already stored stops no other detail', async () => {
  const person = await signUp(site)
  await site.ctx.db.insert(profiles).values({ userId: person.id, endingYear: 9028 })
  expect(await saveSection(person, 'education', { endingYear: 9028 })).toMatchObject({ data: { course: 'Physics' } })
  expect(await updateDetails(person, { endingYear: 9029 })).toMatchObject({ fields: { endingYear: 'Invalid year.' } })
})
