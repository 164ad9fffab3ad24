import { expect } from 'vitest'
import { siteForFile, test } from '#testing/site.ts'
import { signUp } from '#testing/story.ts'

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
