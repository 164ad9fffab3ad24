import { expect, test } from 'vitest'
import { ACCESS, inSafeOrder } from '#testing/access-table.ts'
import { watch, watchOwn } from '#testing/client.ts'
import { giveLobby, lobbyCup } from '#testing/lobbies.ts'
import { operationsOf } from '#testing/openapi.ts'
import { siteForFile } from '#testing/site.ts'
import { about, addMatch, addTeams, drawByHand, enterSolo, player, playMatch, staffMember } from '#testing/story.ts'
import { inputFor, oneOfEverything } from '#testing/world.ts'

const site = siteForFile()

/** What only the staff of one lobby may learn. */
const SECRETS = {
  roomId: '90817263',
  password: 'their-password',
  announcement: 'Their news',
  dispute: 'Their grievance',
}

/**
 * The calls of the table's `referee` row that answer a referee of another lobby, with that lobby left out. Every other
 * call of the row, and so any new one, must refuse them.
 */
const NARROWED = [
  'GET /admin/getGroup',
  'GET /organizations/:id/staff',
  'GET /stages/:id/referees',
  'GET /tournaments/:id/lobbies',
  'GET /tournaments/:id/overview',
]
/** These read a list, and name the line that is for another lobby. */
const READ_A_LIST = ['POST /stages/:id/rooms-preview']

/** The world of every call, in which the group and the match are in one lobby of two. */
async function twoLobbies() {
  const world = await oneOfEverything(site)
  const { host, referee: theirs } = world
  const cup = await lobbyCup(site, 2, { mode: 'solo' }, host)
  const [stage] = cup.stages
  const soloist = await player(site)
  const { data: order } = await enterSolo(cup, soloist)
  const guests = await addTeams(cup, ['Guests', 'Third', 'Fourth'])
  const [group, otherGroup] = await drawByHand(cup, [{ _id: order.entryId }, guests[0]], guests.slice(1))
  const other = await staffMember(site, host)
  await giveLobby(cup, group, theirs)
  await giveLobby(cup, otherGroup, other)
  await addMatch(cup, otherGroup)
  const streams = [await watch(site.url, cup._id), await watchOwn(other)]

  const match = await playMatch(cup, group)
  const next = await addMatch(cup, group)
  for (const withRoom of [match, next]) await host.call('PUT /matches/:id/room', about(withRoom, SECRETS))
  await host.call('POST /tournaments/:id/announcements', about(cup, { text: SECRETS.announcement, groupId: group._id }))
  const dispute = await soloist.call('POST /matches/:id/disputes', about(match, { text: SECRETS.dispute }))
  const entry = { _id: order.entryId }
  const ids = { tournamentId: cup._id, stageId: stage._id, groupId: group._id, matchId: match._id, entryId: entry._id }
  const things = { tournaments: cup, stages: stage, groups: group, matches: match, disputes: dispute, entries: entry }
  return {
    world: { ...world, things: { ...world.things, ...things }, texts: { ...world.texts, ...ids } },
    group,
    theirs,
    other,
    streams,
  }
}

/** Sound input for a call: once with the lobby named wherever the call can name it, and once with the least. */
function inputsFor(world, name, operation) {
  const least = inputFor(world, name, operation)
  const aimed = inputFor(world, name, operation)
  const { groupId, matchId } = world.texts
  for (const part of ['query', 'body']) {
    const takes = operation.input[part]?.properties ?? {}
    if (takes.groupId) aimed[part].groupId = groupId
    if (takes.matchId) aimed[part].matchId = matchId
  }
  if (aimed.body instanceof FormData) aimed.body.set('options', JSON.stringify({ groupId }))
  if (name.endsWith('rooms-preview')) aimed.body.text = 'Group 1 M2, 1234567, kite'
  return { aimed, least }
}

// The other rows, with the exports, passes, replacements and the log, refuse any referee: see access.embedded.test.ts.
test('a referee neither sees nor changes another lobby by any call that they may make', async () => {
  const { world, group, theirs, other, streams } = await twoLobbies()
  const operations = operationsOf(site.app.swagger())
  const stored = () =>
    site.sql(
      `select to_jsonb(matches) as row from matches where group_id = $1
       union all select to_jsonb(announcements) from announcements where group_id = $1 or $1 = any(other_group_ids)
       union all select to_jsonb(disputes) from disputes join matches on matches.id = match_id where group_id = $1
       order by 1`,
      [group._id],
    )
  const before = await stored()
  const forReferees = inSafeOrder(ACCESS.referee).filter((name) => name !== 'DELETE /organizations/:id/staff/:userId')
  const reads = [...ACCESS.anyone, ...ACCESS.signedIn].filter((name) => /^GET (?!\/dev\/)/.test(name))
  const secretsIn = (text) => Object.values(SECRETS).filter((secret) => text.includes(secret))
  const faults = []

  for (const name of [...reads, ...forReferees]) {
    const { aimed, least } = inputsFor(world, name, operations[name])
    const answers = [await other.try(name, aimed), await other.try(name, least)]
    for (const { text, status } of answers) {
      for (const secret of secretsIn(text)) faults.push(`${name} showed ${secret}`)
      if (status >= 500) faults.push(`${name} failed`)
    }
    if (!forReferees.includes(name)) continue
    const [{ status, code, message, text }] = answers
    let keptOut = code === 'not_your_lobby'
    if (NARROWED.includes(name)) keptOut = status === 200 && !text.includes(group._id)
    if (READ_A_LIST.includes(name)) keptOut = status === 400 && message.includes('not one of your lobbies')
    if (!keptOut) faults.push(`${name} answered ${status} ${text}`)
  }
  expect(faults).toEqual([])
  expect(await stored()).toEqual(before)
  expect(await other.call('GET /tournaments/:id/overview', about(world.things.tournaments))).toMatchObject({
    matches: 1,
    played: 0,
    openDisputes: 0,
  })
  expect((await other.try('GET /notifications')).text).not.toContain(group.name)
  expect((await theirs.try('GET /notifications')).text).toMatch(/disputes the result of \w+ of Group 01/)
  for (const stream of streams) stream.stop()
  expect(streams[0].names()).toContain('announcement')
  expect(streams.flatMap(({ text }) => secretsIn(text))).toEqual([])

  // The control: the same calls do reach the lobby, and all its secrets, for its own referee.
  const seen = new Set()
  for (const name of [...reads, ...forReferees]) {
    const { status, text } = await theirs.try(name, inputsFor(world, name, operations[name]).aimed)
    for (const secret of secretsIn(text)) seen.add(secret)
    if (status === 403 && forReferees.includes(name)) faults.push(`${name} refused its own referee`)
  }
  expect(faults).toEqual([])
  expect([...seen].sort()).toEqual(Object.values(SECRETS).sort())
})
