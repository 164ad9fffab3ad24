import { eq } from 'drizzle-orm'
import { expect, test } from 'vitest'
import { siteForFile } from '#testing/site.ts'
import { signUp } from '#testing/story.ts'
import { gameProfiles } from './tables.ts'

const site = siteForFile()
const profile = { gameId: '6749128374650192837', inGameName: 'टीम शक्ति', level: 120, rank: 'Legendary' }

test('a pasted 19-digit UID is kept to its last digit, and then locked', async () => {
  const person = await signUp(site)
  await person.call('POST /gamingInfo/codm', {
    body: { ...profile, gameId: ' 6749 1283\u200b74650192837\n', totalKills: 900 },
  })
  await person.call('PUT /gamingInfo/codm/update', { body: { ...profile, level: 121 } })
  const changed = await person.try('PUT /gamingInfo/codm/update', { body: { ...profile, gameId: '55555', level: 1 } })
  expect(changed).toMatchObject({ status: 409, code: 'uid_locked' })
  const saved = await person.call('GET /gamingInfo/get', { query: { gameType: 'CODM', userId: person.id } })
  expect(saved).toMatchObject([{ ...profile, level: 121, totalKills: 900, winCount: null }])
})

test.each([
  ['codm', { gameId: 1_234_567 }, 'CODM UID must be sent as text'],
  ['codm', { gameId: '12ab5' }, 'CODM UID must be 5 to 20 digits.'],
  ['codm', { gameId: '' }, 'CODM UID is required.'],
  ['codm', { level: undefined }, 'Level is required.'],
  ['codm', { kdRatio: '3,5' }, expect.stringContaining('K/D ratio must be a number')],
  ['codm', { totalMatches: 3, winCount: 4 }, 'Wins cannot be more than total matches'],
  ['bgmi', {}, expect.stringContaining('Rank must be one of Bronze')],
  ['freefire', { rank: 'Ace' }, 'CS Rank is required.'],
])('a %s profile with %j is refused', async (game, changes, message) => {
  const person = await signUp(site)
  expect(await person.try(`POST /gamingInfo/${game}`, { body: { ...profile, ...changes } })).toMatchObject({
    status: 400,
    message,
  })
})

test('Valorant keeps its own field names', async () => {
  const body = { riotId: 'Kite#IN1', inGameName: 'IN1', competitiveTier: 'Immortal' }
  expect(await (await signUp(site)).call('POST /gamingInfo/valorant', { body })).toMatchObject(body)
})

test('an update keeps what is left out, and cannot make half a profile', async () => {
  const person = await signUp(site)
  const update = (body) => person.try('PUT /gamingInfo/codm/update', { body })
  expect(await update({ level: 7 })).toMatchObject({ status: 400, fields: { rank: 'Rank is required.' } })
  await update({ ...profile, totalKills: 900 })
  expect(await update({ level: 121 })).toMatchObject({ data: { ...profile, level: 121, totalKills: 900 } })
})

test('a new Riot ID must be able to be one, and an old one that cannot stops nothing', async () => {
  const person = await signUp(site)
  const body = { inGameName: 'IN1', competitiveTier: 'Iron' }
  const save = (riotId) => person.try('POST /gamingInfo/valorant', { body: { ...body, riotId } })
  for (const riotId of ['x', 'Kite#', '#IN1', 'Kite#IN1#IN2', 'A name that is too long']) {
    expect(await save(riotId), riotId).toMatchObject({
      status: 400,
      fields: { riotId: expect.stringContaining('3 to 16') },
    })
  }
  expect(await save('Red Kite')).toMatchObject({ status: 200 })
  await site.ctx.db.update(gameProfiles).set({ riotId: 'x', uid: 'x#in1' }).where(eq(gameProfiles.userId, person.id))
  expect(await save('x')).toMatchObject({ status: 200 })
})

test('nobody saves a profile for someone else', async () => {
  const person = await signUp(site)
  const other = await signUp(site)
  expect(await person.try('POST /gamingInfo/codm', { body: { ...profile, userId: other.id } })).toMatchObject({
    status: 403,
  })
})

test('stats start empty, take what a form sends, and are cleared by a blank', async () => {
  const person = await signUp(site)
  const save = (stats) =>
    person.call('POST /gamingInfo/freefire', { body: { ...profile, rank: 'Ace', csRank: 'Gold', ...stats } })
  expect(await save({})).toMatchObject({ totalMatches: null, winCount: null, totalKills: null })
  expect(await save({ kdRatio: '3.25', totalKills: '0', totalMatches: '1,200' })).toMatchObject({
    kdRatio: 3.25,
    totalKills: 0,
    totalMatches: 1200,
  })
  expect(await save({ kdRatio: '' })).toMatchObject({ kdRatio: null, totalKills: 0 })
})
