import { expect, test } from 'vitest'
import { amend, amendmentsOf } from '#testing/amendments.ts'
import { beats, bracketOf, duelOf, playOut } from '#testing/duels.ts'
import { siteForFile } from '#testing/site.ts'
import { about, complete, namesOf, published, sendSheet, underWay } from '#testing/story.ts'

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

test('a suggested stage name is in the language of each reader, and sending it back in another changes nothing', async () => {
  const stages = [
    { name: 'क्वालिफ़ायर', advancePerGroup: 4 },
    { name: 'राउंड 2', advancePerGroup: 2 },
    { name: 'महामुकाबला' },
  ]
  const cup = await published(site, { stages })
  const [english, hindi] = await inBothLanguages(cup.host, 'GET /tournaments/:id', about(cup))
  expect(namesOf(english.stages)).toEqual(['Qualifier', 'Round 2', 'महामुकाबला'])
  expect(namesOf(hindi.stages)).toEqual(namesOf(stages))
  expect((await amend(cup, { stages: hindi.stages })).status).toBe(200)
  expect(await amendmentsOf(site, cup)).toEqual([])
})

test("a duel's match in a calendar, and a reason that we gave, are in the language of each reader", async () => {
  const cup = await bracketOf(site, 4, { name: 'Main event' })
  const headers = { 'accept-language': 'hi' }
  const calendar = await cup.host.try('GET /groups/:id/calendar.ics', { ...about(cup.groups[0]), headers })
  expect(calendar.text.replaceAll('\r\n ', '')).toContain('सेमी-फ़ाइनल 1\\, बेस्ट ऑफ़ 1')
  const pages = await inBothLanguages(cup.host, 'GET /duels/:id', about(await duelOf(cup, 'T1')))
  expect(pages.map(({ stage }) => stage)).toEqual(['Main event', 'मेन इवेंट'])

  await playOut(cup)
  await complete(cup)
  await cup.host.call('POST /tournaments/:id/reopening', about(cup, {}))
  const reopened = await inBothLanguages(cup.host, 'GET /tournaments/:id', about(cup))
  expect(reopened.map(({ reopenings }) => reopenings[0].reason)).toEqual([
    'To correct the results',
    'रिज़ल्ट सुधारने के लिए',
  ])
})
