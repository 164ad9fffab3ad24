import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { join, player, refresh, signUp, team } from '#testing/story.ts'

const site = siteForFile()

const post = (person, note, game = 'BGMI') => person.try('PUT /boards/:game/post', { params: { game }, body: { note } })
const read = (person, kind, game = 'BGMI', query = {}) =>
  person.call('GET /boards/:game', { params: { game }, query: { kind, ...query } })
const notes = async (...board) => (await read(...board)).posts.map(({ note }) => note)

test("a player's post shows in its game until they find a team", async () => {
  const person = await player(site)
  const squad = await team(site, 1)
  await post(person, 'First try')
  await post(person, 'Sniper, evenings')

  expect(await read(squad.leader, 'players')).toMatchObject({
    own: null,
    posts: [{ note: 'Sniper, evenings', rank: 'Gold', team: null, player: { _id: person.id } }],
  })
  expect((await read(person, 'players')).own).toBe('Sniper, evenings')
  expect([await notes(person, 'teams'), await notes(person, 'players', 'CODM')]).toEqual([[], []])
  await join(squad, person)
  expect(await notes(person, 'players')).toEqual([])
})

test("a team's post is its leader's, and shows while there is a place", async () => {
  const squad = await team(site, 7, 'CODM')
  expect(await post(squad.members[1], 'Me too', 'CODM')).toMatchObject({ code: 'leader_only' })
  await post(squad.leader, 'One more', 'CODM')

  expect(await read(squad.leader, 'teams', 'CODM')).toMatchObject({
    own: 'One more',
    posts: [{ team: { _id: squad._id, numberOfMembers: 7 }, player: { _id: squad.leader.id } }],
  })
  await join(squad, await signUp(site))
  expect(await notes(squad.leader, 'teams', 'CODM')).toEqual([])
  expect(await post(squad.leader, 'Again', 'CODM')).toMatchObject({ code: 'team_full' })
})

test('posts come newest first in pages, are taken down, and run out after 14 days', async () => {
  const people = []
  for (const note of ['a', 'b', 'c']) {
    people.push(await signUp(site))
    await post(people.at(-1), note, 'FREEFIRE')
  }
  const board = [people[0], 'players', 'FREEFIRE']
  const { nextCursor: cursor } = await read(...board, { limit: 2 })
  expect([await notes(...board, { limit: 2 }), await notes(...board, { cursor })]).toEqual([['c', 'b'], ['a']])

  await people[1].call('DELETE /boards/:game/post', { params: { game: 'FREEFIRE' } })
  expect(await notes(...board)).toEqual(['c', 'a'])
  expect(await post(people[0], 'x'.repeat(201))).toMatchObject({ message: 'Note can have at most 200 characters' })
  site.wait({ minutes: 14 * 24 * 60 })
  await refresh(people[0])
  expect(await notes(...board)).toEqual([])
})
