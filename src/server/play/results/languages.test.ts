import { expect, test } from 'vitest'
import { beats, bracketOf } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import { about, sendSheet, underWay } from '#testing/story.ts'

const site = siteForFile()

/** English is asked for first, so that what is kept for it could be sent to the other reader. */
async function inBothLanguages(who, call, input) {
  const english = await who.call(call, input)
  const hindi = await who.call(call, { ...input, headers: { 'accept-language': 'hi' } })
  return [english, hindi]
}

test('the kept names of groups, and a kept table with words in it, are in the language of each reader', async () => {
  const cup = await bracketOf(site, 2)
  await beats(cup, 'T1', 'T2')
  const groups = await inBothLanguages(site.visitor(), 'GET /tournaments/:id/groups', about(cup))
  expect(groups.map(([group]) => group.name)).toEqual(['Group 01', 'ग्रुप 01'])
  const tables = await inBothLanguages(site.visitor(), 'GET /tournaments/:id/standings', about(cup))
  expect(tables.map(({ rows }) => rows[1].record.outIn)).toEqual(['Final', 'फ़ाइनल'])
})

test("an announcement's audience, and the reason for a sheet's correction, are stored for any reader", async () => {
  const { cup, match } = await underWay(site, ['Soul', 'Hydra', 'Godlike'])
  await cup.host.call('POST /tournaments/:id/announcements', about(cup, { text: 'Join now' }))
  const news = await inBothLanguages(cup.host, 'GET /tournaments/:id/announcements', about(cup))
  expect(news.map(({ announcements }) => announcements[0].to)).toEqual(['Everyone', 'सभी'])

  await sendSheet(cup, 'sheet', '1. Soul - 5\n2. Hydra - 2\n3. Godlike - 0')
  await sendSheet(cup, 'sheet', '1. Soul - 6\n2. Hydra - 2\n3. Godlike - 0')
  const results = await inBothLanguages(site.visitor(), 'GET /matches/:id/result', about(match))
  expect(results.map(({ reason }) => reason)).toEqual(['Corrected from a sheet', 'शीट से सुधारा गया'])
})
